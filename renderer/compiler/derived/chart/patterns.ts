// What most dots are like, and which stand apart. Medians throughout, so that an outlier can't hide by dragging the pattern its way.
import type { Box, Pattern, Quartiles } from "./views.ts";

/** With fewer, nothing can be called usual. */
const FEWEST = 5;
/** Tukey's fence: this many times the spread of the middle half, beyond it. */
const FENCE = 1.5;
/** Of the whole range. What is nearer than this to the usual does not stand out, however alike the rest are. */
const NEAR = 1 / 6;

export interface Fit {
	readonly pattern: Pattern;
	/** The dots beyond the fences, farthest first. */
	readonly outliers: readonly number[];
}

export const NO_FIT: Fit = { pattern: { kind: "none" }, outliers: [] };

/** A line through the medians of the left and right thirds. */
export function trendOf(xs: Float64Array, ys: Float64Array): Fit {
	if (xs.length < FEWEST) return NO_FIT;
	const sorted = xs.toSorted();
	const third = Math.floor(xs.length / 3);
	const [leftEnd = 0, rightStart = 0] = [sorted[third - 1], sorted[xs.length - third]];
	const middleOf = (values: Float64Array, isIn: (x: number) => boolean) =>
		quartilesOf(values.filter((_, dot) => isIn(xs[dot] ?? 0))).median;
	const rise = (values: Float64Array) =>
		middleOf(values, (x) => x >= rightStart) - middleOf(values, (x) => x <= leftEnd);
	const run = rise(xs);
	const slope = run > 0 ? rise(ys) / run : 0;
	const residuals = ys.map((y, dot) => y - slope * (xs[dot] ?? 0));
	const middle = quartilesOf(residuals);
	return {
		pattern: { kind: "trend", slope, intercept: middle.median },
		outliers: beyondFences(residuals, () => middle, rangeOf(ys)),
	};
}

/** `categories` gives each number's. */
export function boxesOf(categories: Uint8Array, numbers: Float64Array): Fit {
	const groups: number[][] = [];
	for (const [dot, category] of categories.entries()) {
		groups[category] ??= [];
		groups[category].push(numbers[dot] ?? 0);
	}
	const boxes = groups.flatMap((group, category): Box[] =>
		group.length < FEWEST ? [] : [{ category, ...quartilesOf(new Float64Array(group)) }],
	);
	const own = new Map<number | undefined, Quartiles>(boxes.map((box) => [box.category, box]));
	// A category too small to judge by is judged by all the rest.
	const all =
		numbers.length >= FEWEST && boxes.length < groups.length ? quartilesOf(numbers) : undefined;
	return {
		pattern: { kind: "boxes", boxes },
		outliers: beyondFences(numbers, (dot) => own.get(categories[dot]) ?? all, rangeOf(numbers)),
	};
}

function quartilesOf(values: Float64Array): Quartiles {
	const sorted = values.toSorted();
	const at = (share: number) => {
		const place = share * (sorted.length - 1);
		const [below = 0, above = 0] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
		return below + (above - below) * (place % 1);
	};
	return { low: at(0.25), median: at(0.5), high: at(0.75) };
}

export function extentOf(values: Float64Array): [low: number, high: number] {
	let [low, high] = [Infinity, -Infinity];
	for (const value of values) {
		if (value < low) low = value;
		if (value > high) high = value;
	}
	return values.length > 0 ? [low, high] : [0, 1];
}

function rangeOf(values: Float64Array): number {
	const [low, high] = extentOf(values);
	return high - low;
}

function beyondFences(
	values: Float64Array,
	usual: (dot: number) => Quartiles | undefined,
	range: number,
): number[] {
	const found: { dot: number; excess: number }[] = [];
	values.forEach((value, dot) => {
		const middle = usual(dot);
		if (!middle) return;
		const reach = Math.max(FENCE * (middle.high - middle.low), NEAR * range);
		const excess = Math.max(middle.low - value, value - middle.high) - reach;
		if (excess > 0) found.push({ dot, excess });
	});
	return found.sort((a, b) => b.excess - a.excess).map(({ dot }) => dot);
}
