import { useStore } from "zustand";
import { Segmented } from "../controls/segmented.tsx";
import { ComparePage } from "./compare/compare-page.tsx";
import { changePanel, type ReadoutPage, usePanel } from "./panel-state.ts";
import type { Playback } from "./playback.ts";
import { MetricsPage } from "./time/metrics-page.tsx";
import { FigurePicker } from "./why/figure-picker.tsx";
import { WhyPage } from "./why/why-page.tsx";

const PAGES: readonly { value: ReadoutPage; label: string }[] = [
	{ value: "why", label: "Why" },
	{ value: "metrics", label: "Metrics" },
	{ value: "compare", label: "Compare" },
];

/** The run in words and numbers. */
export function Readout({ playback }: { playback: Playback }) {
	const frame = useStore(playback.store, (now) => now.frame);
	const subject = useStore(playback.store, (now) => now.subject);
	const page = usePanel((panel) => panel.page);
	const title = PAGES.find(({ value }) => value === page)?.label;
	if (!frame) return null;
	return (
		<div className="preview-readout">
			<div className="preview-readout-bar">
				<Segmented
					label="Readout"
					value={page}
					options={PAGES}
					onChange={(chosen) => changePanel({ page: chosen })}
				/>
				{page === "why" && <FigurePicker playback={playback} frame={frame} subject={subject} />}
			</div>
			{/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
			<section key={page} className="preview-readout-page" aria-label={title} tabIndex={0}>
				{page === "why" && <WhyPage playback={playback} />}
				{page === "metrics" && <MetricsPage playback={playback} frame={frame} />}
				{page === "compare" && <ComparePage playback={playback} />}
			</section>
		</div>
	);
}
