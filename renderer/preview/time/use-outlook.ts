import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { Playback } from "../playback.ts";
import type { Parting, RunSummary } from "../run/ahead/outlook.ts";
import { type Frame, secondsOf } from "../run/frame.ts";

export interface OutlookView {
	readonly now: RunSummary | undefined;
	readonly saved: RunSummary | undefined;
	readonly parting: Parting | undefined;
	/** It is of the run before the last change. */
	readonly isStale: boolean;
	/** More is still to be played. */
	readonly isBusy: boolean;
	/** An unsaved edit reaches this scenario. */
	readonly isComparing: boolean;
	/** How much time the timeline and the charts show. */
	readonly spanSeconds: number;
}

/** What is known of the whole run, as the timeline and the charts show it. */
export function useOutlook(playback: Playback, frame: Frame): OutlookView {
	return useStore(
		playback.store,
		useShallow(({ outlook, isOutlookStale, plans, failure }) => {
			const isComparing = plans?.saved !== undefined;
			const saved = isComparing ? outlook?.saved : undefined;
			const length = outlook?.now.hasEnded
				? Math.max(outlook.now.seconds, saved?.seconds ?? 0, secondsOf(frame))
				: frame.lastTick * frame.tickSeconds;
			return {
				now: outlook?.now,
				saved,
				parting: saved && outlook?.parting,
				isStale: isOutlookStale,
				isBusy: !failure && (isOutlookStale || outlook?.isComplete === false),
				isComparing,
				spanSeconds: Math.max(length, frame.tickSeconds),
			};
		}),
	);
}
