import { hashState } from "../../../sim/shared/hash.ts";
import type { Metrics, Simulation } from "../../../sim/shared/simulation.ts";
import { type Mark, recordMarks } from "./marks.ts";
import type { Replay } from "./replay.ts";

const MOST_DECISIONS = 30;

/** All that the page shows of one moment of a run. */
export interface Frame
	extends Pick<Simulation, "tickSeconds" | "bounds" | "legend" | "steerable" | "commands"> {
	readonly tick: number;
	readonly lastTick: number;
	readonly hash: string;
	readonly marks: readonly Mark[];
	readonly metrics: Metrics;
	readonly decisions: readonly ExplainedDecision[];
	/** Controls have been given, at this moment or any other. */
	readonly hasInputs: boolean;
}

export interface ExplainedDecision {
	readonly serial: number;
	readonly rule: string;
	readonly sinceSeconds: number;
	readonly sentence: string;
}

/** With a `subject`, the decisions are only its own. */
export function frameOf(replay: Replay, subject: string | undefined): Frame {
	const { simulation, state, log, lastTick } = replay;
	const { tickSeconds, bounds, legend, steerable, commands } = simulation;
	return {
		tickSeconds,
		bounds,
		legend,
		steerable,
		commands,
		tick: state.tick,
		lastTick,
		hash: hashState(state),
		marks: recordMarks((pen) => simulation.draw(state, pen)),
		metrics: simulation.metrics(state),
		decisions: log
			.recent(state.tick, subject)
			.slice(0, MOST_DECISIONS)
			.map(({ serial, firstTick, latest }) => ({
				serial,
				rule: latest.rule,
				sinceSeconds: firstTick * tickSeconds,
				sentence: simulation.explain(latest),
			})),
		hasInputs: replay.inputs.length > 0,
	};
}
