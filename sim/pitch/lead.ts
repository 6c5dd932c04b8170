import { brake } from "../shared/steering.ts";
import { distance, type Vector } from "../shared/vector.ts";
import { toWorld } from "./grid.ts";
import { ontoPitch } from "./ground.ts";
import type { Match } from "./match.ts";
import { credit, runTo } from "./movement.ts";
import type { Play } from "./play.ts";
import { hasBall, leaderOf, type Side } from "./state.ts";

/** The leader runs where it is steered, or else along its route. Nobody pushes it off its line. */
export function lead(play: Play, side: Side): void {
	const { match, state } = play;
	const leader = leaderOf(side);
	const { footballer, gaits } = match.profile(leader.id);
	const goal = destinationOf(match, side);
	if (goal && distance(leader, goal) > footballer.radius) {
		const gait = state.ball && hasBall(state.ball, leader) ? gaits.dribble : gaits.run;
		runTo(play, leader, "lead", gait, goal);
		return;
	}
	brake(leader, gaits.run, match.pitch.tickSeconds);
	credit(leader, leader.forces.pull);
	play.intend?.(leader, { job: "lead", gait: gaits.run, target: undefined, makesRoom: false });
	if (side.steeredTo) waitToHandBack(play, side);
	else if (goal) waitAtStop(match, side);
}

/** With none, the leader stands still in a drill, and plays by itself in a match. */
export function destinationOf(match: Match, side: Side): Vector | undefined {
	if (side.steeredTo) return side.steeredTo;
	const stop = match.lineUp(side.team).plan.route[side.routeStop];
	return stop && ontoPitch(match.pitch, toWorld(side.team, stop));
}

/** Steering ends the route for good. */
export function steer(match: Match, side: Side, to: Vector): void {
	side.steeredTo = ontoPitch(match.pitch, to);
	side.routeStop = match.lineUp(side.team).plan.route.length;
	side.waitedTicks = 0;
}

function waitToHandBack({ match, state }: Play, side: Side): void {
	if (!state.ball) return;
	side.waitedTicks++;
	if (side.waitedTicks >= match.ticks(match.pitch.handBackSeconds)) side.steeredTo = null;
}

function waitAtStop(match: Match, side: Side): void {
	const { route, repeatRoute } = match.lineUp(side.team).plan;
	side.waitedTicks++;
	if (side.waitedTicks < match.ticks(route[side.routeStop]?.waitSeconds ?? 0)) return;
	side.waitedTicks = 0;
	side.routeStop++;
	if (repeatRoute) side.routeStop %= route.length;
}
