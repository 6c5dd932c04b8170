import { memo, type ReactNode } from "react";
import { useStore } from "zustand";
import { counted, grouped } from "../../../core/schema/words.ts";
import { Button } from "../../controls/button.tsx";
import { Select } from "../../controls/select.tsx";
import { ScriptLink } from "../own-code/script-link.tsx";
import type { Playback } from "../playback.ts";
import type { ShownPlans } from "../run/state.ts";
import { type Finding, isOutOfDate, SEED_COUNTS } from "./comparer.ts";
import { ComparisonView } from "./comparison-view.tsx";
import { comparer } from "./page-comparer.ts";
import { SpreadView } from "./spread-view.tsx";
import "./compare.css";

const COUNT_OPTIONS = SEED_COUNTS.map((count) => ({
	value: String(count),
	label: counted(count, "seed"),
}));

/** The saved and the edited content over many seeds. */
export const ComparePage = memo(function ComparePage({ playback }: { playback: Playback }) {
	const plans = useStore(playback.store, (now) => now.plans);
	const hasInputs = useStore(playback.store, (now) => now.inputs.length > 0);
	const latest = useStore(comparer.store, (now) => now.report);
	if (!plans) return null;
	const report = latest?.scenario === plans.now.scenario.id ? latest : undefined;
	const isStale = report && isOutOfDate(report, plans);
	return (
		<div className="compare">
			<Bar plans={plans}>
				{isStale && <strong className="compare-stale">Out of date: content changed</strong>}
			</Bar>
			{!plans.saved && (
				<p className="compare-note muted">
					To compare, change something that this scenario uses, and leave it unsaved.
				</p>
			)}
			{plans.saved && !report && (
				<p className="compare-note muted">
					Plays the saved and the edited version on the same seeds, and says which differences are
					more than noise.
				</p>
			)}
			{hasInputs && (
				<p className="compare-note muted">
					These runs leave out your controls. Save as scenario to include them.
				</p>
			)}
			{report && (
				<div data-stale={isStale ? "" : undefined}>
					<FindingView finding={report.finding} watch={(seed) => watch(playback, seed)} />
				</div>
			)}
		</div>
	);
});

/** One button starts and cancels, so that it keeps the keyboard's focus. */
function Bar({ plans, children }: { plans: ShownPlans; children: ReactNode }) {
	const { seeds, progress } = useStore(comparer.store);
	const idle = plans.saved ? "Compare with saved" : "Show the spread";
	return (
		<div className="compare-bar">
			<Button
				variant={plans.saved && !progress ? "primary" : "default"}
				onClick={() => (progress ? comparer.cancel() : void comparer.start(plans))}
			>
				{progress ? "Cancel" : idle}
			</Button>
			{progress ? (
				<>
					<progress aria-label="Runs played" value={progress.done} max={progress.total} />
					<span className="muted">
						{grouped(progress.done)} of {counted(progress.total, "run")}
					</span>
				</>
			) : (
				<>
					<Select
						label="How many seeds"
						value={String(seeds)}
						options={COUNT_OPTIONS}
						onChange={(count) => comparer.setSeeds(Number(count))}
					/>
					{children}
				</>
			)}
		</div>
	);
}

function FindingView({ finding, watch }: { finding: Finding; watch: (seed: number) => void }) {
	if (finding.kind === "comparison")
		return <ComparisonView comparison={finding.comparison} watch={watch} />;
	if (finding.kind === "spread") return <SpreadView {...finding} watch={watch} />;
	const { message, problem } = finding.failure;
	return (
		<p className="compare-headline" role="alert">
			<strong>The runs stopped.</strong> {message} {problem && <ScriptLink problem={problem} />}
		</p>
	);
}

/** From the top, over the saved version's ghost. */
function watch(playback: Playback, seed: number): void {
	playback.setSeed(seed);
	playback.showGhost(true);
	playback.pauseAt(0);
	playback.togglePlay();
}
