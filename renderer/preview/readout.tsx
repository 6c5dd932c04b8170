import { useState } from "react";
import { plainText } from "../../sim/shared/wording.ts";
import { Segmented } from "../controls/segmented.tsx";
import { Select } from "../controls/select.tsx";
import type { Playback } from "./playback.ts";
import type { Frame } from "./run/frame.ts";
import { figuresIn } from "./run/marks.ts";
import { MetricsPage } from "./time/metrics-page.tsx";
import { formatClock } from "./wording.ts";

const PAGES = [
	{ value: "decisions", label: "Decisions" },
	{ value: "metrics", label: "Metrics" },
] as const;

interface ReadoutProps {
	readonly playback: Playback;
	readonly frame: Frame;
	readonly subject: string | undefined;
}

/** The run in words and numbers. */
export function Readout({ playback, frame, subject }: ReadoutProps) {
	const [page, setPage] = useState<(typeof PAGES)[number]["value"]>("decisions");
	const figures = figuresIn(frame.marks).map(({ id, name }) => ({ value: id, label: name }));
	return (
		<div className="preview-readout">
			<div className="preview-readout-bar">
				<Segmented label="Readout" value={page} options={PAGES} onChange={setPage} />
				{page === "decisions" && (
					<Select
						label="Whose decisions"
						value={subject ?? ""}
						options={[{ value: "", label: "Everyone" }, ...figures]}
						placeholder="Not on the field"
						onChange={(id) => playback.select(id || undefined)}
					/>
				)}
			</div>
			{/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
			<section className="preview-readout-page" aria-label={`Latest ${page}`} tabIndex={0}>
				{page === "decisions" ? <Decisions {...frame} /> : <MetricsPage frame={frame} />}
			</section>
		</div>
	);
}

function Decisions({ decisions, tickSeconds }: Frame) {
	if (decisions.length === 0)
		return <p className="muted">No decisions lately. Play on to see some.</p>;
	return (
		<ol className="preview-decisions">
			{decisions.map(({ serial, rule, sinceSeconds, sentence }) => (
				<li key={serial} title={rule} data-rule={rule}>
					<time className="muted">{formatClock(sinceSeconds, tickSeconds)}</time>
					<span>{plainText(sentence)}</span>
				</li>
			))}
		</ol>
	);
}
