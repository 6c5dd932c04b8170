import { useEffect, useState } from "react";
import type { Playback } from "../playback.ts";
import type { PlaybackState } from "../run/state.ts";

/** Nobody reads faster, and words are slower to lay out than the picture that they would hold up. */
const MILLISECONDS_BETWEEN_READINGS = 120;

/** The moment and the figure to put into words, which follow the picture a little behind. */
export function useReadable({ store }: Playback): Pick<PlaybackState, "frame" | "subject"> {
	const [shown, show] = useState(store.getState);
	useEffect(() => {
		let waiting: ReturnType<typeof setTimeout> | undefined;
		const catchUp = () => {
			waiting = undefined;
			show(store.getState());
		};
		const unsubscribe = store.subscribe((now, before) => {
			if (now.frame !== before.frame)
				waiting ??= setTimeout(catchUp, MILLISECONDS_BETWEEN_READINGS);
		});
		catchUp();
		return () => {
			unsubscribe();
			clearTimeout(waiting);
		};
	}, [store]);
	return shown;
}
