import { framingOf, LevelChart } from "./level-chart.tsx";
import { LevelLine } from "./level-line.tsx";
import type { Series } from "./read-growth.ts";

/** Of a level's width. */
const BAR_SHARE = 0.76;

interface BarsChartProps {
	readonly label: string;
	/** The first is drawn, and all are read out. */
	readonly read: readonly [Series, ...Series[]];
	readonly saved: readonly Series[];
}

/** A bar for each level, under the outline of the saved ones. */
export function BarsChart({ label, read, saved }: BarsChartProps) {
	const [drawn] = read;
	const before = saved.find(({ key }) => key === drawn.key);
	const bars = drawn.values.map((value, at) => ({ level: at + 1, value }));
	return (
		<LevelChart {...{ label, read, saved }} framing={framingOf(before ? [drawn, before] : [drawn])}>
			{(plot) => (
				<>
					{bars.map(({ level, value }) => (
						<rect
							key={level}
							className="stats-bar"
							x={plot.x(level - BAR_SHARE / 2)}
							y={Math.min(plot.y(value), plot.y(0))}
							width={plot.x(BAR_SHARE) - plot.x(0)}
							height={Math.abs(plot.y(value) - plot.y(0))}
						/>
					))}
					{before && <LevelLine plot={plot} series={before} className="chart-saved" stepped />}
				</>
			)}
		</LevelChart>
	);
}
