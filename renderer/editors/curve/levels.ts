import type { Point } from "../../canvas/geometry.ts";
import { roundStep, snap } from "../../canvas/snap.ts";
import { framingOf } from "./framing.ts";

const FRACTIONAL_ROWS = 20;

/** The xs worth listing, ends included: each whole one, or round ones where those are over `most` or too few. */
export function levelsOf(points: readonly Point[], most: number): number[] {
	const [first, last] = [points[0]?.x, points.at(-1)?.x];
	if (first === undefined || last === undefined) return [];
	const isWide = framingOf(points).wholeX || last - first >= FRACTIONAL_ROWS;
	const step = roundStep((last - first) / (isWide ? most : FRACTIONAL_ROWS), { integer: isWide });
	const length = Math.ceil((last - first) / step) + 1;
	const steps = Array.from({ length }, (_, i) => snap((Math.floor(first / step) + i) * step, step));
	return [...new Set([first, ...steps.filter((x) => first < x && x < last), last])];
}
