import { titleOf } from "../../shared/phrases.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { hasReacted, raceInArea } from "../keeper.ts";
import { isLoose } from "../state.ts";
import { reachingBall, STOPPED, stoppageOf, TAKE_RESTART, toGo } from "./outfield-jobs.ts";
import { decisionOf, type JobEntry, type View } from "./view.ts";
import { seconds } from "./words.ts";

const SAVE: JobEntry = {
	job: "save",
	label: "Save a shot",
	doing: (view) =>
		`${toGo(view)} from the ball's path, with ${seconds(decisionOf(view, view.player, /save/)?.facts.secondsLeft)} left`,
	whyNot: (view) =>
		whyItWaits(view) ??
		say`the ball won't cross the line within ${view.settings.team("keeping", "saveMargin", "m")} of the goal`,
};

const COME_OUT: JobEntry = {
	job: "chase",
	label: "Come for a loose ball",
	doing: reachingBall,
	whyNot: (view) => whyItWaits(view) ?? lostRace(view),
};

const GUARD: JobEntry = {
	job: "guard",
	label: "Guard the goal",
	doing: (view) =>
		say`${toGo(view)} from its post, up to ${view.settings.team("keeping", "standOff", "m")} toward the ball`,
};

export const KEEPER_JOBS = [TAKE_RESTART, SAVE, COME_OUT, GUARD];

function whyItWaits(view: View): Wording | undefined {
	const { play, player, settings } = view;
	const { ball } = play.state;
	if (!ball || stoppageOf(view)) return STOPPED;
	if (!isLoose(ball)) return "the ball is being carried";
	if (hasReacted(play, ball, player)) return undefined;
	return say`it needs ${settings.own("reactionSeconds", "s")} to react`;
}

function lostRace({ play, player, settings }: View): Wording {
	const race = play.state.ball && raceInArea(play, play.state.ball, player);
	if (!race?.rival) {
		return say`it would meet the ball outside its area, ${settings.pitch("areaLength", "m")} by ${settings.pitch("areaWidth", "m")}`;
	}
	const { own, rival } = race;
	return `${titleOf(rival.player.id)} needs ${seconds(rival.seconds)} to its ${seconds(own.seconds)}`;
}
