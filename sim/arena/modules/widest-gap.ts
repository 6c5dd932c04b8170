import { direction, dot, length, perpendicular, scale, type Vector } from "../../shared/vector.ts";

/** Gaps this close in width are equal: rounding must not choose between them. */
const SAME_WIDTH = 1e-9;
const RIGHT: Vector = { x: 1, y: 0 };

/**
 * The unit vector down the middle of the widest gap between unit `directions`; zeros are passed
 * over. Of equal gaps, it takes the one most in line with `preferred`, then the first from +x.
 */
export function widestGap(directions: readonly Vector[], preferred: Vector): Vector | undefined {
	const round = directions
		.filter((each) => length(each) > 0)
		.sort((a, b) => turn(RIGHT, a) - turn(RIGHT, b));
	const gaps = round.map((from, index) => {
		const to = round[(index + 1) % round.length] ?? from;
		return { width: turn(from, to), middle: direction(perpendicular(to), perpendicular(from)) };
	});
	const widest = Math.max(...gaps.map(({ width }) => width));
	const [first] = round;
	const isOneWay = first && round.every((each) => dot(each, first) > 1 - SAME_WIDTH);
	if (isOneWay) return scale(first, -1);
	return gaps
		.filter(({ width }) => width >= widest - SAME_WIDTH)
		.map(({ middle }) => middle)
		.sort((a, b) => dot(b, preferred) - dot(a, preferred))[0];
}

/** Stands in for the angle between unit vectors: it rises from 0 to 4 through a whole turn. */
function turn(from: Vector, to: Vector): number {
	const cosine = dot(from, to);
	return dot(perpendicular(from), to) >= 0 ? 1 - cosine : 3 + cosine;
}
