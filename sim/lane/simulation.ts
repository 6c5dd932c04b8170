import type { Content, LaneScenario } from "../generated/content.ts";
import { withRecording } from "../shared/recorded.ts";
import type { Simulation } from "../shared/simulation.ts";
import { landCasts } from "./champions/abilities.ts";
import { commandsFor, ordersIn } from "./champions/commands.ts";
import { fight } from "./combat.ts";
import { decide } from "./decide.ts";
import { Field } from "./field.ts";
import { milestonesOf } from "./milestones.ts";
import { move } from "./movement.ts";
import { isOver, metricsOf } from "./outcome.ts";
import { pictureOf } from "./picture/draw.ts";
import { LANE_RULES } from "./rule-ids.ts";
import { setUp } from "./setup.ts";
import { respawnChampions, spawnWaves, startState } from "./spawn.ts";
import type { LaneState } from "./state.ts";
import { explain } from "./why/explain.ts";
import { inspect } from "./why/inspect.ts";

export function createLaneSimulation(
	content: Content,
	scenario: LaneScenario,
): Simulation<LaneState> {
	const setup = setUp(content, scenario);
	const field = new Field(setup);
	const simulation: Simulation<LaneState> = {
		tickSeconds: scenario.tickSeconds,
		maxTicks: setup.maxTicks,
		...pictureOf(setup),
		rules: LANE_RULES,
		steerable: scenario.champions.some(({ steered }) => steered),
		commands: (state, selected) => commandsFor(state, setup, selected),
		start: (seed) => startState(setup, seed),
		step(state, controls, trace) {
			field.survey(state, trace);
			decide(field, state.blows, controls ? ordersIn(controls, setup) : []);
			fight(state, field);
			for (const actor of field.actors) move(actor, field);
			landCasts(field);
			state.tick++;
			spawnWaves(state, setup);
			respawnChampions(state, setup);
		},
		isOver: (state) => isOver(state, setup),
		metrics: (state) => metricsOf(state, setup),
		milestones: (state) => milestonesOf(state, setup),
		explain: (decision) => explain(decision, setup),
		inspect: (state, figure, recent) => inspect(state, setup, figure, recent),
	};
	return withRecording(simulation, scenario.recording);
}
