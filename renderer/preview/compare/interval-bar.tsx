import type { Estimate } from "../../../core/runs/estimate.ts";

/** Noise stays near the middle: the line reaches at least this many of the interval's margins each way. */
const LEAST_MARGINS = 3;
/** In percent of the width, leaving room for the dot. */
const REACH = 44;

/** A difference and its interval, about a line at zero. Each has its own scale, as metrics share no unit. */
export function IntervalBar({ difference }: { difference: Estimate }) {
	const { mean } = difference;
	const [low, high] = [difference.low ?? mean, difference.high ?? mean];
	const furthest = Math.max(-low, high, (LEAST_MARGINS * (high - low)) / 2);
	const x = (value: number) => `${50 + ((REACH * value) / furthest || 0)}%`;
	return (
		<svg className="compare-interval" aria-hidden>
			<line className="compare-zero" x1="50%" x2="50%" y1="0" y2="100%" />
			<line className="compare-whisker" x1={x(low)} x2={x(high)} y1="50%" y2="50%" />
			<circle cx={x(mean)} cy="50%" r="3.5" />
		</svg>
	);
}
