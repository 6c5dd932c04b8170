import type { LaneMap } from "../generated/content.ts";
import type { Team } from "../shared/pen.ts";
import { add, clamp, distance, dot, scale, subtract, type Vector } from "../shared/vector.ts";

/** The stretch of a lane that leads to one waypoint. */
export interface Leg {
	readonly from: Vector;
	readonly to: Vector;
}

/** A lane as one team walks it. */
export type Route = readonly Leg[];

/** A lane has one list of waypoints, and the teams read it in opposite directions. */
export function routesOf(map: LaneMap, team: Team): Route[] {
	return map.lanes.map(({ waypoints }) => {
		const points = team === "blue" ? waypoints : waypoints.toReversed();
		return points.slice(1).map((to, index) => ({ from: points[index] ?? to, to }));
	});
}

/** Where someone standing at `at` joins the nearest route. Of legs equally near, the first. */
export function nearestLeg(routes: readonly Route[], at: Vector): { lane: number; leg: number } {
	let nearest = { lane: 0, leg: 0, gap: Infinity };
	for (const [lane, route] of routes.entries()) {
		for (const [leg, stretch] of route.entries()) {
			const gap = distance(at, closestPoint(stretch, at));
			if (gap < nearest.gap) nearest = { lane, leg, gap };
		}
	}
	return nearest;
}

/** Further along the leg's direction than its waypoint, as after a chase. */
export function isBeyond({ from, to }: Leg, at: Vector): boolean {
	return dot(subtract(at, to), subtract(to, from)) > 0;
}

function closestPoint({ from, to }: Leg, at: Vector): Vector {
	const along = subtract(to, from);
	const lengthSquared = dot(along, along);
	if (lengthSquared === 0) return from;
	return add(from, scale(along, clamp(dot(subtract(at, from), along) / lengthSquared, 0, 1)));
}
