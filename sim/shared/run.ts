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
	while (!hasEnded(simulation, state)) simulation.step(state, undefined, trace);
	return resultOf(simulation, seed, state);
}

export function hasEnded<State extends RunState>(
	simulation: Simulation<State>,
	state: State,
): boolean {
	return state.tick >= simulation.maxTicks || simulation.isOver(state);
}

export function resultOf<State extends RunState>(
	simulation: Simulation<State>,
	seed: number,
	state: State,
): RunResult {
	return { seed, ticks: state.tick, hash: hashState(state), metrics: simulation.metrics(state) };
}
