import type { Content, PitchScenario } from "../generated/content.ts";
import type { Controls } from "../shared/controls.ts";
import { withRecording } from "../shared/recorded.ts";
import type { Simulation } from "../shared/simulation.ts";
import type { Trace } from "../shared/trace.ts";
import { moveBall, openPlay } from "./ball-in-play.ts";
import { applyEvent, commandsFor, obey, type PitchCommand } from "./commands.ts";
import { decide } from "./decide.ts";
import { drawPitch, pitchLegend } from "./draw.ts";
import { pitchBounds } from "./draw-ground.ts";
import { explainPitch } from "./explain.ts";
import { type Kick, strike } from "./kicks.ts";
import { lineUp } from "./line-up.ts";
import { type Match, prepareMatch } from "./match.ts";
import { pitchMetrics } from "./metrics.ts";
import { forgetForces, run } from "./movement.ts";
import type { Play } from "./play.ts";
import { reassignSquares } from "./reassign-squares.ts";
import { pauseGrid, slideGrid } from "./slide-grid.ts";
import { type PitchState, squadOf } from "./state.ts";
import { followOrders } from "./tactics.ts";

export function createPitchSimulation(
	content: Content,
	scenario: PitchScenario,
): Simulation<PitchState> {
	const match = prepareMatch(content, scenario);
	const commands = commandsFor(match);
	const simulation: Simulation<PitchState> = {
		tickSeconds: match.pitch.tickSeconds,
		maxTicks: match.maxTicks,
		bounds: pitchBounds(match.pitch),
		legend: pitchLegend(match),
		steerable: true,
		commands: () => commands.map(({ id, label }) => ({ id, label })),
		start(seed) {
			const state = lineUp(match, seed);
			if (state.ball && scenario.ball) openPlay(playOf(match, state), state.ball, scenario.ball);
			return state;
		},
		step: (state, controls, trace) => playTick(playOf(match, state, trace), commands, controls),
		isOver: (state) => state.tick >= match.maxTicks,
		metrics: (state) => pitchMetrics(match, state),
		draw: (state, pen) => drawPitch(match, state, pen),
		explain: (decision) => explainPitch(match, decision),
	};
	return withRecording(simulation, scenario.recording);
}

function playOf(match: Match, state: PitchState, trace?: Trace): Play {
	const { tick } = state;
	const [blue = [], orange = []] = state.sides.map(squadOf);
	return {
		match,
		state,
		everyone: blue.concat(orange),
		opponentsOf: { blue: orange, orange: blue },
		asked: undefined,
		report: trace && ((rule, subject, facts) => trace({ tick, rule, subject, facts })),
	};
}

/** Nobody moves or kicks until everyone has decided, so neither side gains by going first. */
function playTick(play: Play, commands: readonly PitchCommand[], controls?: Controls): void {
	const { match, state, everyone } = play;
	const { ball } = state;
	for (const side of state.sides) {
		if (ball?.status.kind === "dead") pauseGrid(side);
		else {
			slideGrid(play, side);
			reassignSquares(play, side);
		}
		if (ball) followOrders(play, side);
	}
	for (const event of match.eventsByTick.get(state.tick) ?? []) applyEvent(play, event);
	if (controls) obey(play, commands, controls);

	match.neighbours.place(everyone, 0);
	for (const player of everyone) forgetForces(player);
	let kick: Kick | undefined;
	for (const side of state.sides) kick = decide(play, side) ?? kick;

	for (const player of everyone) run(play, player);
	if (ball && kick) strike(play, ball, kick);
	if (ball) moveBall(play, ball);
	state.tick++;
}
