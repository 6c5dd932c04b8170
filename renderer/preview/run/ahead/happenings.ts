// What a designer could notice of a run. Its state won't do: that may hold an edited value which changes nothing.
import type { Figure } from "../../../../sim/shared/pen.ts";
import type { Metrics, Milestone } from "../../../../sim/shared/simulation.ts";
import type { Decision } from "../../../../sim/shared/trace.ts";
import { figuresIn, recordMarks } from "../marks.ts";
import type { Replay } from "../replay.ts";

/** Of one tick. */
export interface Events {
	readonly decisions: readonly Decision[];
	readonly milestones: readonly Milestone[];
}

/** Of one moment. */
export interface Scene {
	readonly figures: readonly Figure[];
	readonly metrics: Metrics;
	readonly hasEnded: boolean;
}

export const NO_EVENTS: Events = { decisions: [], milestones: [] };

export function playTick(replay: Replay): Events {
	const { tick } = replay.state;
	const decisions = replay.step();
	if (replay.state.tick === tick) return NO_EVENTS;
	return { decisions, milestones: replay.simulation.milestones?.(replay.state) ?? [] };
}

export function sceneOf({ simulation, state, hasEnded }: Replay): Scene {
	const overlays = Object.fromEntries(simulation.overlays?.map(({ id }) => [id, false]) ?? []);
	const figures = figuresIn(recordMarks((pen) => simulation.draw(state, pen, { overlays })));
	return { figures, metrics: simulation.metrics(state), hasEnded };
}

/** Who decided what, and about whom. Numbers are left out, as they include the limits that content sets. */
export function gistOf({ rule, subject, facts }: Decision): string {
	const names = Object.values(facts).filter((fact) => typeof fact === "string");
	return [rule, subject, ...names].join(" ");
}
