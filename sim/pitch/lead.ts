import { arrive, brake } from "../shared/steering.ts";
import { toTicks } from "../shared/ticks.ts";
import { distance, type Vector } from "../shared/vector.ts";
import { ontoPitch, toWorld } from "./grid.ts";
import type { Match } from "./match.ts";
import type { Play } from "./play.ts";
import { leaderOf, type Side } from "./state.ts";

/** The leader runs where it is steered, or else along its route. Nobody pushes it off its line. */
export function lead({ match }: Play, side: Side): void {
	const leader = leaderOf(side);
	const footballer = match.footballer(leader.footballer);
	const goal = destinationOf(match, side);
	const hasArrived = !goal || distance(leader, goal) <= footballer.radius;
	if (hasArrived) brake(leader, footballer, match.pitch.tickSeconds);
	else arrive(leader, footballer, goal);
	if (goal && hasArrived && !side.steeredTo) waitAtStop(match, side);
}

export function destinationOf(match: Match, side: Side): Vector | undefined {
	if (side.steeredTo) return side.steeredTo;
	const stop = match.lineUp(side.team).plan.route[side.routeStop];
	return stop && ontoPitch(match.pitch, toWorld(side.team, stop));
}

function waitAtStop(match: Match, side: Side): void {
	const { route, repeatRoute } = match.lineUp(side.team).plan;
	const waitTicks = toTicks(route[side.routeStop]?.waitSeconds ?? 0, match.pitch.tickSeconds);
	side.waitedTicks++;
	if (side.waitedTicks < waitTicks) return;
	side.waitedTicks = 0;
	side.routeStop++;
	if (repeatRoute) side.routeStop %= route.length;
}
