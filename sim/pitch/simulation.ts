import type { Content, PitchScenario } from "../generated/content.ts";
import type { Controls, Simulation } from "../shared/simulation.ts";
import { toTicks } from "../shared/ticks.ts";
import { commandsFor, type PitchCommand } from "./commands.ts";
import { drawPitch, pitchBounds, pitchLegend } from "./draw.ts";
import { explainPitch } from "./explain.ts";
import { ontoPitch } from "./grid.ts";
import { kickOff } from "./kick-off.ts";
import { lead } from "./lead.ts";
import { prepareMatch } from "./match.ts";
import { pitchMetrics } from "./metrics.ts";
import { holdPositions, run } from "./movement.ts";
import type { Play } from "./play.ts";
import { reassignSquares } from "./reassign-squares.ts";
import { slideGrid } from "./slide-grid.ts";
import type { PitchState } from "./state.ts";
import { applyEvent } from "./tactics.ts";

export function createPitchSimulation(
	content: Content,
	scenario: PitchScenario,
): Simulation<PitchState> {
	const match = prepareMatch(content, scenario);
	const commands = commandsFor(match);
	const maxTicks = toTicks(scenario.durationSeconds, match.pitch.tickSeconds);
	return {
		tickSeconds: match.pitch.tickSeconds,
		maxTicks,
		bounds: pitchBounds(match.pitch),
		legend: pitchLegend(match),
		steerable: true,
		commands: commands.map(({ id, label }) => ({ id, label })),
		start: (seed) => kickOff(match, seed),
		step(state, controls, trace) {
			const { tick } = state;
			const report: Play["report"] =
				trace && ((rule, subject, facts) => trace({ tick, rule, subject, facts }));
			playTick({ match, state, report }, commands, controls);
		},
		isOver: (state) => state.tick >= maxTicks,
		metrics: pitchMetrics,
		draw: (state, pen) => drawPitch(match, state, pen),
		explain: (decision) => explainPitch(match, decision),
	};
}

/** Nobody moves until everyone has decided, so neither side gains by going first. */
function playTick(play: Play, commands: readonly PitchCommand[], controls?: Controls): void {
	const { match, state } = play;
	for (const side of state.sides) {
		slideGrid(play, side);
		reassignSquares(play, side);
	}
	for (const event of match.eventsByTick.get(state.tick) ?? []) applyEvent(play, event);
	if (controls) obey(play, commands, controls);

	const everyone = state.sides.flatMap((side) => side.players);
	match.neighbours.place(everyone, 0);
	for (const side of state.sides) {
		lead(play, side);
		holdPositions(play, side, everyone);
	}
	for (const side of state.sides) run(play, side);
	state.tick++;
}

function obey(play: Play, commands: readonly PitchCommand[], { command, steerTo }: Controls): void {
	const [blue] = play.state.sides;
	if (!blue) return;
	commands.find(({ id }) => id === command)?.obey(play, blue);
	if (steerTo) blue.steeredTo = ontoPitch(play.match.pitch, steerTo);
}
