import { rowsIn } from "../../shared/facts.ts";
import { titleOf } from "../../shared/phrases.ts";
import { distance } from "../../shared/vector.ts";
import { cite, say, type Wording } from "../../shared/wording.ts";
import { waitFor } from "../restarts.ts";
import { type Dead, leaderOf, squadOf } from "../state.ts";
import { CHASE_RULES, decisionOf, type JobEntry, type View } from "./view.ts";
import { metres, restartName, seconds } from "./words.ts";

export const STOPPED = "play is stopped";

export const TAKE_RESTART: JobEntry = {
	job: "restart",
	label: "Take the restart",
	isInQuestion: (view) => stoppageOf(view) !== undefined,
	doing(view) {
		const { match, play, settings } = view;
		const restart = stoppageOf(view)?.restart ?? "free-kick";
		const field = waitFor(restart);
		const wait =
			field === "holdSeconds" ? settings.team("keeping", field, "s") : settings.pitch(field, "s");
		const waited = (play.state.tick - (play.state.ball?.sinceTick ?? 0)) * match.pitch.tickSeconds;
		return say`taking the ${restartName(restart)}, ${seconds(waited)} into a wait of at least ${wait}`;
	},
	whyNot: (view) => `${titleOf(stoppageOf(view)?.taker)} takes it`,
};

const COME_SHORT: JobEntry = {
	job: "assist",
	label: "Come short at a corner",
	isInQuestion: isOwnCorner,
	doing: ({ settings }) =>
		say`offering a pass of ${settings.team("corners", "assistDistance", "m")}`,
	whyNot: (view) => `${titleOf(stoppageOf(view)?.assistant)} was nearer`,
};

const FIND_SPACE: JobEntry = {
	job: "find-space",
	label: "Find space at a corner",
	isInQuestion: isOwnCorner,
	doing: (view) => `${toGo(view)} from the middle of the area`,
	whyNot: () => "the defence column stays back",
};

const RUN_AS_TOLD: JobEntry = {
	job: "lead",
	label: "Run where it is sent",
	doing: running,
	whyNot(view) {
		if (stoppageOf(view)) return STOPPED;
		const leader = leaderOf(view.side);
		return leader === view.player
			? "nobody steers it, and it has no route"
			: `${titleOf(leader.id)} leads`;
	},
};

const CARRY: JobEntry = {
	job: "carry",
	label: "Carry the ball",
	doing: (view) => `running the ball at goal, ${toGo(view)} away`,
	whyNot(view) {
		const status = view.play.state.ball?.status;
		if (status?.kind === "carried") return `${titleOf(status.carrier)} has it`;
		return stoppageOf(view) ? STOPPED : "the ball is loose";
	},
};

const GO_FOR_BALL: JobEntry = {
	job: "chase",
	label: "Go for the ball",
	doing: reachingBall,
	whyNot(view) {
		if (stoppageOf(view)) return STOPPED;
		const [chase] = view.side.players.flatMap((each) => decisionOf(view, each, CHASE_RULES) ?? []);
		if (!chase) return "its own side has it";
		const own = rowsIn(chase.facts.candidates).find(({ player }) => player === view.player.id);
		const times = `${titleOf(chase.subject)} needs ${seconds(chase.facts.seconds)} to its ${seconds(own?.seconds)}`;
		if (Number(own?.seconds) >= Number(chase.facts.seconds)) return times;
		return say`${times}, but a leader is spared ${view.settings.team("offTheBall", "controlMarginSeconds", "s")}`;
	},
};

const HOLD: JobEntry = {
	job: "hold",
	label: "Hold its square",
	doing(view) {
		if (!view.play.state.ball) return `${toGo(view)} from its middle`;
		const { team } = view.settings;
		const marked = decisionOf(view, view.player, /hold-position/)?.facts.marking;
		const marking = marked
			? say`, then ${team("offTheBall", "marking")} to ${titleOf(marked)}`
			: "";
		return say`${toGo(view)} from its post: ${team("offTheBall", "lean")} of the way to the ball${marking}`;
	},
};

export const DRILL_JOBS = [RUN_AS_TOLD, HOLD];
export const MATCH_JOBS = [
	TAKE_RESTART,
	COME_SHORT,
	FIND_SPACE,
	RUN_AS_TOLD,
	CARRY,
	GO_FOR_BALL,
	HOLD,
];

export function stoppageOf({ play }: View): Dead | undefined {
	const status = play.state.ball?.status;
	return status?.kind === "dead" ? status : undefined;
}

export function reachingBall(view: View): string {
	return `reaching it in ${seconds(decisionOf(view, view.player, CHASE_RULES)?.facts.seconds)}`;
}

export function toGo({ player, intent }: View): string {
	return metres(distance(player, intent.target ?? player));
}

function isOwnCorner(view: View): boolean {
	const stoppage = stoppageOf(view);
	return (
		stoppage?.restart === "corner" && squadOf(view.side).some(({ id }) => id === stoppage.taker)
	);
}

function running(view: View): Wording {
	const { match, side, intent, settings } = view;
	if (side.steeredTo) {
		if (intent.target) return `steered, with ${toGo(view)} to go`;
		if (!match.scenario.ball) return "standing where it was steered";
		return say`waiting ${settings.pitch("handBackSeconds", "s")} to be steered again`;
	}
	if (!match.lineUp(side.team).plan.route[side.routeStop]) return "standing until it is steered";
	const path = [side.team, "route", side.routeStop];
	const stop = cite(`stop ${side.routeStop + 1}`, "scenarios", match.scenario.id, ...path);
	return intent.target
		? say`running to ${stop} of its route, ${toGo(view)} away`
		: say`waiting for ${stop} of its route`;
}
