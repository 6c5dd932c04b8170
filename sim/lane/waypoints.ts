import { distance } from "../shared/vector.ts";
import type { Actor } from "./actor.ts";
import type { Field } from "./field.ts";
import { shareAlong } from "./ground/area.ts";
import type { Leg } from "./ground/route.ts";
import { headFor } from "./targeting.ts";

/** Within the waypoint radius, or past the waypoint, it aims for the next. Gives the new leg. */
export function turnAtWaypoint(actor: Actor, field: Field): Leg | undefined {
	const { unit, at } = actor;
	const route = field.routeOf(actor);
	const [leg, next] = [route[unit.leg], route[unit.leg + 1]];
	if (leg === undefined || next === undefined) return undefined;
	if (!isAtEndOf(leg, actor, field) && shareAlong(leg, at) <= 1) return undefined;
	unit.leg++;
	headFor(unit, next.to);
	return next;
}

/** It walks toward its waypoint, unless it has come to the lane's end. Gives the leg that it walks. */
export function walkToWaypoint(actor: Actor, field: Field): Leg | undefined {
	const route = field.routeOf(actor);
	const leg = route[actor.unit.leg];
	if (leg === undefined || (leg === route.at(-1) && isAtEndOf(leg, actor, field))) return undefined;
	headFor(actor.unit, leg.to);
	return leg;
}

function isAtEndOf(leg: Leg, { at }: Actor, field: Field): boolean {
	return distance(at, leg.to) <= field.setup.map.waypointRadius;
}
