import type { Command } from "../shared/simulation.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";
import type { Side } from "./state.ts";
import { formationsFor, passControl, switchFormation, turnOver } from "./tactics.ts";

export interface PitchCommand extends Command {
	obey(play: Play, blue: Side): void;
}

/** What whoever steers blue can ask for. */
export function commandsFor(match: Match): PitchCommand[] {
	const { squad } = match.lineUp("blue");
	const choices = (["attack", "defence"] as const)
		.map((phase) => formationsFor(squad, phase))
		.filter((formations) => formations.length > 1);
	return [
		{
			id: "pass-control",
			label: "Pass control",
			obey: (play, blue) => passControl(play, blue, (blue.leaderNumber % blue.players.length) + 1),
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
