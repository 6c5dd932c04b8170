import { curveAt } from "../../../sim/curves/curve.ts";
import type { Curve } from "../../../sim/generated/content.ts";

const MOST_HALVINGS = 128;
const TIDY_STEP = 1e6;

/**
 * The least x, from the first point on, at which a curve has risen to `y`, or fallen to it if the
 * curve ends lower than it starts. Undefined if it never does.
 */
export function leastXReaching(curve: Curve, y: number): number | undefined {
	const { points } = curve;
	const [first, last] = [points[0], points.at(-1)];
	if (!first || !last) return undefined;
	const reaches = (x: number) =>
		last.y < first.y ? curveAt(curve, x) <= y : curveAt(curve, x) >= y;
	// Between two points a curve goes only one way.
	const index = points.findIndex(({ x }) => reaches(x));
	const [before, reached] = [points[index - 1], points[index]];
	if (reached) {
		const isAtPoint = curve.interpolation === "step" || (reached.y === y && !isRounded(curve));
		return !before || isAtPoint ? reached.x : crossing(curve, reaches, before.x, reached.x);
	}
	if (curve.after !== "extend") return undefined;
	for (let stride = 1; Number.isFinite(last.x + stride); stride *= 16) {
		if (reaches(last.x + stride)) return crossing(curve, reaches, last.x, last.x + stride);
	}
	return undefined;
}

function crossing(
	curve: Curve,
	reaches: (x: number) => boolean,
	short: number,
	far: number,
): number {
	let [low, high] = [short, far];
	for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
		const middle = low + (high - low) / 2;
		if (middle <= low || middle >= high) break;
		if (reaches(middle)) high = middle;
		else low = middle;
	}
	// The last bits of the arithmetic, and rounding's tolerance, would give 9.999999999999998 for 10.
	const tidy = Math.floor(high * TIDY_STEP + 0.5) / TIDY_STEP;
	const tolerance = isRounded(curve) ? 1e-7 : 1e-13 * Math.max(1, Math.abs(high));
	return Math.abs(tidy - high) <= tolerance && reaches(tidy) ? tidy : high;
}

function isRounded({ round }: Curve): boolean {
	return round !== undefined && round !== "none";
}
