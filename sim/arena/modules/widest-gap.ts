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
	const gaps = round.flatMap((from, index) => {
		const to = round[(index + 1) % round.length] ?? from;
		// Rounding may put two in line the wrong way round, with what looks like a whole turn between.
		if (dot(from, to) > 1 - SAME_WIDTH) return [];
		return { width: turn(from, to), middle: direction(perpendicular(to), perpendicular(from)) };
	});
	if (gaps.length === 0) return round[0] && scale(round[0], -1);
	const widest = Math.max(...gaps.map(({ width }) => width));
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
