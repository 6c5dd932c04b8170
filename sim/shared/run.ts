import { hashState } from "./hash.ts";
import type { Metrics, RunState, Simulation } from "./simulation.ts";
import type { Trace } from "./trace.ts";

export interface RunResult {
	readonly seed: number;
	readonly ticks: number;
	/** Of the final state. */
	readonly hash: string;
	readonly metrics: Metrics;
}

/** Plays a simulation from its start to its end, with nobody at the controls. */
export function run<State extends RunState>(
	simulation: Simulation<State>,
	seed: number,
	trace?: Trace,
): RunResult {
	const state = simulation.start(seed);
	while (state.tick < simulation.maxTicks && !simulation.isOver(state)) {
		simulation.step(state, undefined, trace);
	}
	return { seed, ticks: state.tick, hash: hashState(state), metrics: simulation.metrics(state) };
}
