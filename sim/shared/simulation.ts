import type { Bounds, LegendEntry, Pen } from "./pen.ts";
import type { Decision, Trace } from "./trace.ts";
import type { Vector } from "./vector.ts";

/** Everything that changes in a run: plain data, which can be copied and hashed. */
export interface RunState {
	tick: number;
}

/** What a player asks of a run during one tick. */
export interface Controls {
	/** Where the steered unit should head for. */
	readonly steerTo?: Vector;
	/** The id of one of the simulation's `commands`. */
	readonly command?: string;
}

export interface Command {
	readonly id: string;
	readonly label: string;
}

export type Metrics = Readonly<Record<string, number>>;

/** A scenario bound to its content. A run of it depends only on the seed and the controls. */
export interface Simulation<State extends RunState = RunState> {
	readonly tickSeconds: number;
	/** A run ends here, if it has not ended sooner. */
	readonly maxTicks: number;
	/** The part of the world that is worth looking at. */
	readonly bounds: Bounds;
	readonly legend: readonly LegendEntry[];
	/** Whether `Controls.steerTo` does anything. */
	readonly steerable: boolean;
	readonly commands: readonly Command[];

	start(seed: number): State;
	/** Advances `state` by one tick, in place. */
	step(state: State, controls?: Controls, trace?: Trace): void;
	isOver(state: State): boolean;
	metrics(state: State): Metrics;
	draw(state: State, pen: Pen): void;
	/** One sentence for a designer: who did what, and why. */
	explain(decision: Decision): string;
}
