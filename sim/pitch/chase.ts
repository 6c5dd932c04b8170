import { distance, moveToward, type Vector } from "../shared/vector.ts";
import { rolledFor, secondsToRest } from "./ball.ts";
import { goalOf, isOnPitch, lastPointOnPitch } from "./ground.ts";
import { destinationOf } from "./lead.ts";
import { newtonsOn, runTo } from "./movement.ts";
import type { Play } from "./play.ts";
import type { Profile } from "./profile.ts";
import { lowest } from "./ranking.ts";
import {
	type Ball,
	leaderOf,
	type Outfielder,
	type Player,
	type Side,
	teamMatesOf,
} from "./state.ts";
import { passControl } from "./tactics.ts";

/** How finely the ball's path is searched. */
const LOOK_AHEAD_STEP_SECONDS = 0.1;

/** The soonest that a player can get to the ball. */
export interface Meeting<Who extends Player = Player> {
	readonly player: Who;
	readonly at: Vector;
	readonly seconds: number;
}

/**
 * Sends one of a side to the ball, and says who: the one that gets there first, who becomes the leader.
 * A leader that is steered or on a route goes its own way, and the best placed team-mate goes instead.
 */
export function sendChaser(play: Play, side: Side, ball: Ball): Outfielder | undefined {
	const isDirected = destinationOf(play.match, side) !== undefined;
	const { controlMarginSeconds } = play.match.lineUp(side.team).squad.offTheBall;
	const leader = leaderOf(side);
	const runners = isDirected ? teamMatesOf(side) : [leader, ...teamMatesOf(side)];
	const meetings = runners.map((player) => meet(play, player, ball));
	const first = lowest(meetings, ({ player, seconds }) =>
		player === leader ? seconds - controlMarginSeconds : seconds,
	);
	if (!first) return undefined;
	if (!isDirected) passControl(play, side, first.player.number, "nearest");
	chase(play, ball, first, meetings);
	return first.player;
}

/** Runs to where the ball is going, not to where it is. Against a carrier, it aims a little goal side of that. */
export function chase(play: Play, ball: Ball, meeting: Meeting, all: readonly Meeting[]): void {
	const { match, report } = play;
	const { player, at, seconds } = meeting;
	const { gaits, squad } = match.profile(player.id);
	const carrier = ball.status.kind === "carried" ? ball.status.carrier : undefined;
	const goalSide = carrier ? squad.offTheBall.goalSide : 0;
	runTo(
		play,
		player,
		"chase",
		gaits.sprint,
		moveToward(at, goalOf(match.pitch, player.team), goalSide),
	);
	if (!report) return;
	const facts = {
		seconds,
		metresAhead: distance(ball, at),
		candidates: all.map((each) => ({ player: each.player.id, seconds: each.seconds })),
		...newtonsOn(player),
	};
	if (carrier) report("pitch.press", player.id, { carrier, ...facts });
	else report("pitch.intercept", player.id, facts);
}

/** The first point of the ball's path that a player can reach in time, or else where the path ends. */
export function meet<Who extends Player>(play: Play, player: Who, ball: Ball): Meeting<Who> {
	const { match, state } = play;
	const { pitch } = match;
	const profile = match.profile(player.id);
	const restSeconds = secondsToRest(pitch, ball);
	let seconds = Math.max(0, player.readyAtTick - state.tick) * pitch.tickSeconds;
	for (; seconds < restSeconds; seconds += LOOK_AHEAD_STEP_SECONDS) {
		const at = rolledFor(pitch, ball, seconds);
		if (!isOnPitch(pitch, at)) break;
		if (metresShort(player, profile, at, seconds) <= 0) return { player, at, seconds };
	}
	const at = lastPointOnPitch(pitch, ball, rolledFor(pitch, ball, restSeconds));
	const setOff = Math.max(seconds, profile.lagSeconds);
	return {
		player,
		at,
		seconds:
			setOff + Math.max(0, metresShort(player, profile, at, setOff)) / profile.footballer.topSpeed,
	};
}

/** How far out of reach a point still is after `seconds`. Its mass first carries a player on the way it was going. */
function metresShort(player: Player, profile: Profile, point: Vector, seconds: number): number {
	const { reach, topSpeed } = profile.footballer;
	const drift = Math.min(seconds, profile.lagSeconds);
	const x = player.x + player.velocityX * drift;
	const y = player.y + player.velocityY * drift;
	return distance({ x, y }, point) - reach - topSpeed * (seconds - drift);
}
