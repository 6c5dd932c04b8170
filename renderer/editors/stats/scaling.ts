import { type Limits, nudge, roundStep, snap } from "../../canvas/snap.ts";
import type { StatSeries } from "./read-growth.ts";

const KEY_STEP = 0.05;

/** Where a stat is held: at the last level where its curve is above 0, since no scale moves a 0. */
export function gripOf({ unscaled }: StatSeries): { level: number; unscaled: number } | undefined {
	const index = unscaled.findLastIndex((value) => value > 0);
	const value = unscaled[index];
	return value === undefined ? undefined : { level: index + 1, unscaled: value };
}

/** The scale that brings the grip to `value`, as round as a pixel allows. */
export function scaleFor(
	value: number,
	unscaled: number,
	unitsPerPixel: number,
	limits: Limits,
): number {
	return snap(value / unscaled, unitsPerPixel / unscaled, limits);
}

/** A scale too small for the usual step moves by about a tenth of itself. */
export function nudgedScale(scale: number, steps: number, limits: Limits): number {
	const step = scale > 0 && scale < KEY_STEP ? roundStep(scale / 10) : KEY_STEP;
	return nudge(scale, steps, step, limits);
}

/** Heights for labels, as near as can be to those wanted, `gap` apart and no lower than `lowest`. */
export function spreadOut(wanted: readonly number[], gap: number, lowest: number): number[] {
	const labels = wanted.map((y) => ({ y }));
	const fromTop = labels.toSorted((a, b) => a.y - b.y);
	let above = -Infinity;
	for (const label of fromTop) above = label.y = Math.max(label.y, above + gap);
	let below = lowest + gap;
	for (const label of fromTop.reverse()) below = label.y = Math.min(label.y, below - gap);
	return labels.map(({ y }) => y);
}
