import { scaleLinear } from "d3-scale";
import { useMemo } from "react";
import type { MetricOverTime } from "./metric-chart.tsx";
import { heightOf, pathOf } from "./series.ts";

const SIDE = 100;

/** The shape of a metric's chart, stretched to fit a row. */
export function Sparkline({
	now,
	saved,
	spanSeconds,
	seconds,
}: MetricOverTime & { seconds: number }) {
	const lines = useMemo(() => {
		const x = scaleLinear([0, spanSeconds], [0, SIDE]);
		const y = scaleLinear(heightOf(now, saved), [SIDE, 0]);
		return (
			<>
				<path className="chart-saved" d={pathOf(saved, x, y)} />
				<path className="metric-line" d={pathOf(now, x, y)} />
			</>
		);
	}, [now, saved, spanSeconds]);
	const cursor = (SIDE * seconds) / spanSeconds;
	return (
		<svg
			className="sparkline"
			aria-hidden
			viewBox={`0 0 ${SIDE} ${SIDE}`}
			preserveAspectRatio="none"
		>
			{lines}
			<line className="metric-cursor" x1={cursor} x2={cursor} y2={SIDE} />
		</svg>
	);
}
