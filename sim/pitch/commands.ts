import type { PitchEvent } from "../generated/content.ts";
import type { Command, Controls } from "../shared/controls.ts";
import { destinationOf, steer } from "./lead.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";
import { award } from "./restarts.ts";
import { leaderOf, otherTeam, PHASES, type Side, sideOf } from "./state.ts";
import { formationsFor, givePossession, passControl, switchFormation } from "./tactics.ts";

export interface PitchCommand extends Command {
	obey(play: Play, blue: Side): void;
}

/** What whoever steers blue can ask for. */
export function commandsFor(match: Match): PitchCommand[] {
	const { squad } = match.lineUp("blue");
	const choices = PHASES.map((phase) => formationsFor(squad, phase)).filter(
		(formations) => formations.length > 1,
	);
	return [
		...(match.scenario.ball ? [askTo("pass", "Pass"), askTo("shoot", "Shoot")] : []),
		{
			id: "pass-control",
			label: "Pass control",
			obey: (play, blue) => handOver(play, blue, (blue.leaderNumber % blue.players.length) + 1),
		},
		{ id: "turnover", label: "Turnover", obey: turnOver },
		...[...new Set(choices.flat())].map(
			(id): PitchCommand => ({
				id: `switch-formation:${id}`,
				label: `Play ${match.formation(id).name}`,
				obey: (play, blue) => switchFormation(play, blue, id),
			}),
		),
	];
}

export function obey(play: Play, commands: readonly PitchCommand[], controls: Controls): void {
	const blue = sideOf(play.state, "blue");
	commands.find(({ id }) => id === controls.command)?.obey(play, blue);
	if (controls.steerTo) steer(play.match, blue, controls.steerTo);
}

export function applyEvent(play: Play, event: PitchEvent): void {
	if (event.kind === "turnover") {
		turnOver(play);
		return;
	}
	const side = sideOf(play.state, event.side);
	if (event.kind === "pass-control") handOver(play, side, event.player);
	else switchFormation(play, side, event.formation);
}

function askTo(id: "pass" | "shoot", label: string): PitchCommand {
	return {
		id,
		label,
		obey(play) {
			play.asked = id;
		},
	};
}

/** With a ball, a new leader with no route waits to be steered, or control would go straight back to the nearest. */
function handOver(play: Play, side: Side, number: number): void {
	passControl(play, side, number, "told");
	if (play.state.ball && !destinationOf(play.match, side)) steer(play.match, side, leaderOf(side));
}

function turnOver(play: Play): void {
	const { ball, possession } = play.state;
	if (ball) award(play, ball, "free-kick", otherTeam(possession), ball);
	else givePossession(play, otherTeam(possession));
}
