import type { PitchEvent, PitchTeam } from "../generated/content.ts";
import { toSpot } from "./grid.ts";
import { squareIn } from "./match.ts";
import type { Play } from "./play.ts";
import { leaderOf, type Phase, phaseOf, type Side } from "./state.ts";

// None of these moves the grid.

export function applyEvent(play: Play, event: PitchEvent): void {
	if (event.kind === "turnover") {
		turnOver(play);
		return;
	}
	const side = play.state.sides.find(({ team }) => team === event.side);
	if (!side) return;
	if (event.kind === "pass-control") passControl(play, side, event.player);
	else switchFormation(play, side, event.formation);
}

/** Control passes to another player, who now leads. */
export function passControl({ report }: Play, side: Side, number: number): void {
	if (number === side.leaderNumber) return;
	const previous = leaderOf(side);
	side.leaderNumber = number;
	const leader = leaderOf(side);
	side.leaderWasForward = toSpot(side.team, leader).forward;
	// Where the last leader was steered to means nothing to this one.
	if (side.steeredTo) side.steeredTo = { x: leader.x, y: leader.y };
	report?.("pitch.leader.change", leader.id, { previous: previous.id });
}

/** Possession changes: each side changes between its attack and defence formation. */
export function turnOver(play: Play): void {
	const { state, report } = play;
	state.possession = state.possession === "blue" ? "orange" : "blue";
	for (const side of state.sides) {
		const phase = phaseOf(state, side);
		takePlaces(play, side);
		report?.("pitch.phase", side.team, { phase, formation: side.formations[phase] });
	}
}

/** Chooses a formation for each phase that the team carries it for. */
export function switchFormation(play: Play, side: Side, to: string): void {
	const { squad } = play.match.lineUp(side.team);
	for (const phase of ["attack", "defence"] as const) {
		const from = side.formations[phase];
		if (from === to || !formationsFor(squad, phase).includes(to)) continue;
		const inPlay = phase === phaseOf(play.state, side);
		side.formations[phase] = to;
		if (inPlay) takePlaces(play, side);
		play.report?.("pitch.formation.switch", side.team, { phase, from, to, inPlay });
	}
}

export function formationsFor(squad: PitchTeam, phase: Phase): readonly string[] {
	return phase === "attack" ? squad.attackFormations : squad.defenceFormations;
}

/** The leader gets its place too. If it stands elsewhere, the square rules settle that on the next tick. */
function takePlaces({ match, state }: Play, side: Side): void {
	const formation = match.formation(side.formations[phaseOf(state, side)]);
	for (const player of side.players) player.square = squareIn(formation, player.number);
}
