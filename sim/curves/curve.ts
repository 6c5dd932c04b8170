import type { Curve } from "../generated/content.ts";
import { clamp, type Vector } from "../shared/vector.ts";

/** So that 2.9999999999999996, which was meant as 3, is not rounded down to 2. */
const WHOLE_TOLERANCE = 1e-9;

/** A curve's value at `x`. The order of the arithmetic is fixed, so every runtime gives the same bits. */
export function curveAt(curve: Curve, x: number): number {
	return rounded(unroundedAt(curve, x), curve.round);
}

function unroundedAt({ points, interpolation, after }: Curve, x: number): number {
	const index = lastPointAtOrBefore(points, x);
	const from = points[index];
	if (from === undefined) throw new RangeError("A curve needs at least one point.");
	if (x <= from.x) return from.y;

	const before = points[index - 1];
	const to = points[index + 1];
	if (to === undefined) return after === "extend" && before ? alongLine(before, from, x) : from.y;
	if (interpolation === "step") return from.y;
	if (interpolation === "smooth") return alongCubic(before, from, to, points[index + 2], x);
	return alongLine(from, to, x);
}

/** The first point's index, too, for an `x` before them all. */
function lastPointAtOrBefore(points: readonly Vector[], x: number): number {
	let low = 0;
	let high = points.length - 1;
	while (low < high) {
		const middle = (low + high + 1) >> 1;
		const point = points[middle];
		if (point !== undefined && point.x <= x) low = middle;
		else high = middle - 1;
	}
	return low;
}

function alongLine(from: Vector, to: Vector, x: number): number {
	return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

/** PCHIP: the cubic from `from` to `to`, whose slopes there depend on the points either side. */
function alongCubic(
	before: Vector | undefined,
	from: Vector,
	to: Vector,
	beyond: Vector | undefined,
	x: number,
): number {
	const straight = slope(from, to);
	const leaving = before ? slopeThrough(before, from, to) : straight;
	const arriving = beyond ? slopeThrough(from, to, beyond) : straight;
	const t = (x - from.x) / (to.x - from.x);
	const square = 3 * straight - 2 * leaving - arriving;
	const cube = leaving + arriving - 2 * straight;
	const y = from.y + (x - from.x) * (leaving + t * (square + t * cube));
	// The cubic stays between its ends, but its last bit might not.
	return clamp(y, Math.min(from.y, to.y), Math.max(from.y, to.y));
}

/** Level at a peak, a trough or a flat; elsewhere a weighted harmonic mean of the two sides. */
function slopeThrough(before: Vector, point: Vector, after: Vector): number {
	const left = slope(before, point);
	const right = slope(point, after);
	if (!((left > 0 && right > 0) || (left < 0 && right < 0))) return 0;
	const leftWeight = 2 * (after.x - point.x) + (point.x - before.x);
	const rightWeight = after.x - point.x + 2 * (point.x - before.x);
	return (leftWeight + rightWeight) / (leftWeight / left + rightWeight / right);
}

function slope(from: Vector, to: Vector): number {
	return (to.y - from.y) / (to.x - from.x);
}

function rounded(y: number, round: Curve["round"]): number {
	if (round !== "floor" && round !== "ceil" && round !== "nearest") return y;
	const nearest = Math.floor(y + 0.5);
	if (round === "nearest" || Math.abs(y - nearest) <= WHOLE_TOLERANCE) return nearest;
	return round === "floor" ? Math.floor(y) : Math.floor(y) + 1;
}
