import { direction, distance, type Vector } from "../shared/vector.ts";
import { type Actor, reachTo } from "./field.ts";

/**
 * How hard it is to get at an enemy: the distance to it, and more for each body on the way to
 * where it comes into attack range. A body costs as much as it would have to step aside.
 */
export function pathCost(actor: Actor, enemy: Actor, nearby: readonly Actor[]): number {
	const reach = reachTo(actor, enemy);
	const walk = reach - actor.kind.unit.attackRange;
	if (walk <= 0) return reach;
	const heading = direction(actor.at, enemy.at);
	let detours = 0;
	for (const other of nearby) {
		const sidestep = other === enemy ? 0 : sidestepFor(actor, other, heading);
		if (sidestep > 0 && gapBetween(actor, other) <= walk) detours += sidestep;
	}
	return reach + actor.kind.behaviour.pathing.detourWeight * detours;
}

/** How far aside it would have to be to pass `other` on this heading: 0 if that is not in the way. */
export function sidestepFor(actor: Actor, other: Actor, heading: Vector): number {
	const dx = other.at.x - actor.at.x;
	const dy = other.at.y - actor.at.y;
	const isAhead = dx * heading.x + dy * heading.y > 0;
	const offLine = Math.abs(dx * heading.y - dy * heading.x);
	return isAhead ? Math.max(0, actor.radius + other.radius - offLine) : 0;
}

/** Below 0 when their collision circles overlap. */
export function gapBetween(actor: Actor, other: Actor): number {
	return distance(actor.at, other.at) - (actor.radius + other.radius);
}
