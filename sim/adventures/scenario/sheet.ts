// Where things go on the timeline. A unit is about a pixel in a preview of the usual size.
import type { Bounds, Pen, Style } from "../../shared/pen.ts";
import { clamp } from "../../shared/vector.ts";
import { type Season, secondsOf, type Turn } from "./season.ts";

export const WIDTH = 540;
/** Names lie to the left of this, and time runs from here to the right. */
export const LEFT = 128;
export const FIGURE_X = 16;
export const NAME_X = 78;
export const PLAYER_TOP = 52;
export const MINIONS_TOP = PLAYER_TOP + 28;
export const ROW_HEIGHT = 40;
export const LEVELS_HEIGHT = 56;
/** The present stops this far across, which leaves room to see trips end. */
const PRESENT_SHARE = 0.8;

/** A stretch of time, laid from `LEFT` to `WIDTH`. */
export interface TimeAxis {
	readonly fromSeconds: number;
	readonly untilSeconds: number;
}

export function levelsTop({ roster }: Season): number {
	return MINIONS_TOP + roster.size * ROW_HEIGHT + 10;
}

export function boundsOf(season: Season): Bounds {
	return {
		min: { x: 0, y: -8 },
		max: { x: WIDTH + 12, y: levelsTop(season) + LEVELS_HEIGHT + 40 },
	};
}

export function axisInView(turn: Turn): TimeAxis {
	const { seconds, shownSeconds } = turn.season;
	const trailing = secondsOf(turn) - PRESENT_SHARE * shownSeconds;
	const fromSeconds = clamp(trailing, 0, seconds - shownSeconds);
	return { fromSeconds, untilSeconds: fromSeconds + shownSeconds };
}

export function isOn({ fromSeconds, untilSeconds }: TimeAxis, seconds: number): boolean {
	return fromSeconds <= seconds && seconds <= untilSeconds;
}

/** A time out of view is held at the edge. */
export function xOf({ fromSeconds, untilSeconds }: TimeAxis, seconds: number): number {
	const share = (seconds - fromSeconds) / (untilSeconds - fromSeconds);
	return LEFT + clamp(share, 0, 1) * (WIDTH - LEFT);
}

export interface Box {
	readonly left: number;
	readonly right: number;
	readonly top: number;
	readonly bottom: number;
}

export function drawBox(pen: Pen, { left, right, top, bottom }: Box, style: Style): void {
	const corners = [
		{ x: left, y: top },
		{ x: right, y: top },
		{ x: right, y: bottom },
		{ x: left, y: bottom },
	];
	pen.polygon(corners, style);
}

export function drawUpright(pen: Pen, x: number, top: number, bottom: number, style: Style): void {
	const ends = [top, bottom].map((y) => ({ x, y }));
	pen.line(ends, style);
}

/** The corners of a line that holds each height until the next, and the last until `right`. */
export function steps(marks: readonly { x: number; y: number }[], right: number) {
	return marks.flatMap(({ x, y }, index) => [
		{ x, y },
		{ x: marks[index + 1]?.x ?? right, y },
	]);
}
