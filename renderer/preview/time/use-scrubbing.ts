import { type PointerEvent, useState } from "react";
import { followPointer } from "../../canvas/follow-pointer.ts";
import { type Point, pointIn } from "../../canvas/geometry.ts";
import type { Playback } from "../playback.ts";

interface Scrubbing {
	/** The moment at so many pixels from the element's left. */
	secondsAt(x: number): number;
	/** Where a press goes, if that differs from where a drag does. */
	pressedAt?(x: number): number;
}

/** Makes an element that shows time seek by click or drag. Escape goes back to where the drag began. */
export function useScrubbing(playback: Playback, { secondsAt, pressedAt = secondsAt }: Scrubbing) {
	const [hover, setHover] = useState<Point>();

	function onPointerDown(event: PointerEvent) {
		if (event.button !== 0) return;
		const element = event.currentTarget;
		const { seconds: before } = playback.store.getState();
		playback.pauseAt(pressedAt(pointIn(element, event).x));
		followPointer(element, event.nativeEvent, {
			start() {},
			move: (_, moved) => playback.pauseAt(secondsAt(pointIn(element, moved).x)),
			end: (outcome) => outcome === "cancelled" && playback.pauseAt(before),
		});
	}

	return {
		hover,
		grip: {
			onPointerDown,
			onPointerMove: (event: PointerEvent) => setHover(pointIn(event.currentTarget, event)),
			onPointerLeave: () => setHover(undefined),
		},
	};
}
