import type { Content, LaneScenario } from "../generated/content.ts";
import { withRecording } from "../shared/recorded.ts";
import type { Simulation } from "../shared/simulation.ts";
import { landCasts } from "./champions/abilities.ts";
import { commandsFor, ordersIn } from "./champions/commands.ts";
import { fight } from "./combat.ts";
import { decide } from "./decide.ts";
import { drawLane, legendOf } from "./draw.ts";
import { explain } from "./explain.ts";
import { Field } from "./field.ts";
import { move } from "./movement.ts";
import { isOver, metricsOf } from "./outcome.ts";
import { setUp } from "./setup.ts";
import { respawnChampions, spawnWaves, startState } from "./spawn.ts";
import type { LaneState } from "./state.ts";

export function createLaneSimulation(
	content: Content,
	scenario: LaneScenario,
): Simulation<LaneState> {
	const setup = setUp(content, scenario);
	const field = new Field(setup);
	const commands = commandsFor(setup);
	const simulation: Simulation<LaneState> = {
		tickSeconds: scenario.tickSeconds,
		maxTicks: setup.maxTicks,
		bounds: setup.ground.walls.edge,
		legend: legendOf(setup),
		steerable: commands.length > 0,
		commands: () => commands.map(({ id, label }) => ({ id, label })),
		start: (seed) => startState(setup, seed),
		step(state, controls, trace) {
			field.survey(state, trace);
			decide(field, state.blows, controls ? ordersIn(controls, commands) : []);
			fight(state, field);
			for (const actor of field.actors) move(actor, field);
			landCasts(field);
			state.tick++;
			spawnWaves(state, setup);
			respawnChampions(state, setup);
		},
		isOver: (state) => isOver(state, setup),
		metrics: (state) => metricsOf(state, setup),
		draw: (state, pen) => drawLane(state, setup, pen),
		explain,
	};
	return withRecording(simulation, scenario.recording);
}
