import type { Command } from "../../../sim/shared/controls.ts";
import { hashState } from "../../../sim/shared/hash.ts";
import type { Inspection } from "../../../sim/shared/inspection.ts";
import type { Focus, Overlay } from "../../../sim/shared/pen.ts";
import type { Metrics, Simulation } from "../../../sim/shared/simulation.ts";
import type { Wording } from "../../../sim/shared/wording.ts";
import { type Mark, recordMarks } from "./marks.ts";
import type { Replay } from "./replay.ts";

const MOST_DECISIONS = 30;

/** All that the page shows of one moment of a run. */
export interface Frame extends Pick<Simulation, "tickSeconds" | "bounds" | "legend" | "steerable"> {
	readonly overlays: readonly Overlay[];
	/** What a designer would call each rule, by its id. */
	readonly rules: Readonly<Record<string, string>>;
	readonly commands: readonly Command[];
	/** Of the selected figure, where the simulation can say. */
	readonly inspection: Inspection | undefined;
	readonly tick: number;
	readonly lastTick: number;
	readonly hash: string;
	readonly marks: readonly Mark[];
	readonly metrics: Metrics;
	readonly decisions: readonly ExplainedDecision[];
}

export interface ExplainedDecision {
	readonly serial: number;
	readonly rule: string;
	readonly sinceSeconds: number;
	readonly subject: string;
	readonly sentence: Wording;
}

/** With a figure selected, the decisions are only its own. */
export function frameOf(replay: Replay, focus: Focus): Frame {
	const { simulation, state, log, lastTick } = replay;
	const { tickSeconds, bounds, legend, steerable, overlays = [], rules = {} } = simulation;
	const { selected } = focus;
	const recent = log.recent(state.tick, selected);
	const own = recent.map(({ latest }) => latest).sort((a, b) => b.tick - a.tick);
	return {
		tickSeconds,
		bounds,
		legend,
		steerable,
		overlays,
		rules,
		commands: simulation.commands?.(state, selected) ?? [],
		inspection: selected === undefined ? undefined : simulation.inspect?.(state, selected, own),
		tick: state.tick,
		lastTick,
		hash: hashState(state),
		marks: recordMarks((pen) => simulation.draw(state, pen, focus)),
		metrics: simulation.metrics(state),
		decisions: recent.slice(0, MOST_DECISIONS).map(({ serial, firstTick, latest }) => ({
			serial,
			rule: latest.rule,
			subject: latest.subject,
			sinceSeconds: firstTick * tickSeconds,
			sentence: simulation.explain(latest),
		})),
	};
}

export function secondsOf({ tick, tickSeconds }: Frame): number {
	return tick * tickSeconds;
}
