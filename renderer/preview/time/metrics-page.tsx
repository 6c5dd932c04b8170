import { formatNumber } from "../../canvas/format-number.ts";
import type { Playback } from "../playback.ts";
import type { Frame } from "../run/frame.ts";
import { metricLabel } from "../wording.ts";
import "./time.css";

export function MetricsPage({ frame: { metrics } }: { playback?: Playback; frame: Frame }) {
	return (
		<dl className="preview-metrics">
			{Object.entries(metrics).map(([name, value]) => (
				<div key={name} title={name}>
					<dt className="muted truncate">{metricLabel(name)}</dt>
					<dd data-metric={name} data-value={value}>
						{formatNumber(value, 1)}
					</dd>
				</div>
			))}
		</dl>
	);
}
