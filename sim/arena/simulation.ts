import type { ArenaScenario, Content } from "../generated/content.ts";
import { withRecording } from "../shared/recorded.ts";
import type { Simulation } from "../shared/simulation.ts";
import type { ArenaModules } from "./api.ts";
import { boundsOf, draw, LEGEND } from "./draw.ts";
import { explain } from "./explain.ts";
import { isOver, metricsOf } from "./outcome.ts";
import { planBatches } from "./plan.ts";
import { resolveTick } from "./resolve.ts";
import { setUp } from "./setup.ts";
import { returnShards } from "./shards.ts";
import { Lookout } from "./sight.ts";
import { startState } from "./start.ts";
import { type ArenaState, byId } from "./state.ts";

/**
 * `modules` adds to the built-in ones. An `ArenaModuleError` is thrown here if content names a
 * module that is in neither, and from `step` if one fails.
 */
export function createArenaSimulation(
	content: Content,
	scenario: ArenaScenario,
	modules: Partial<ArenaModules> = {},
): Simulation<ArenaState> {
	const setup = setUp(content, scenario, modules);
	const lookout = new Lookout(setup);
	const simulation: Simulation<ArenaState> = {
		tickSeconds: scenario.tickSeconds,
		maxTicks: setup.maxTicks,
		bounds: boundsOf(setup),
		legend: LEGEND,
		steerable: false,
		start: (seed) => startState(setup, seed),
		step(state, _controls, trace) {
			state.agents.sort(byId);
			if (state.tick % scenario.batchTicks === 0) planBatches(state, setup, lookout, trace);
			resolveTick(state, setup, trace);
			state.tick++;
			returnShards(state, setup);
		},
		isOver: (state) => isOver(state, setup),
		metrics: (state) => metricsOf(state, setup),
		draw: (state, pen) => draw(state, setup, pen),
		explain,
	};
	return withRecording(simulation, scenario.recording);
}
