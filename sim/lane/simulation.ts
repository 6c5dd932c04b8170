import type { Content, LaneScenario } from "../generated/content.ts";
import { Neighbours } from "../shared/neighbours.ts";
import type { Simulation } from "../shared/simulation.ts";
import { buryTheDead, fight } from "./combat.ts";
import { decide } from "./decide.ts";
import { boundsOf, draw, LEGEND } from "./draw.ts";
import { explain } from "./explain.ts";
import { surveyField } from "./field.ts";
import { move } from "./movement.ts";
import { isOver, metricsOf } from "./outcome.ts";
import { setUp } from "./setup.ts";
import { spawnWaves, startState } from "./spawn.ts";
import type { LaneState } from "./state.ts";

export function createLaneSimulation(
	content: Content,
	scenario: LaneScenario,
): Simulation<LaneState> {
	const setup = setUp(content, scenario);
	const neighbours = new Neighbours();
	return {
		tickSeconds: scenario.tickSeconds,
		maxTicks: setup.maxTicks,
		bounds: boundsOf(setup),
		legend: LEGEND,
		steerable: false,
		commands: [],
		start: (seed) => startState(setup, seed),
		step(state, _controls, trace) {
			const field = surveyField(state, setup, neighbours, trace);
			decide(field, state.blows);
			fight(state, field);
			for (const actor of field.actors) move(actor, field);
			buryTheDead(state);
			state.tick++;
			spawnWaves(state, setup);
		},
		isOver: (state) => isOver(state, setup),
		metrics: (state) => metricsOf(state, setup),
		draw: (state, pen) => draw(state, setup, pen),
		explain,
	};
}
