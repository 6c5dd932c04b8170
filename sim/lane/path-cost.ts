import { direction, distance, type Vector } from "../shared/vector.ts";
import { type Actor, gapBetween, rangeTo } from "./actor.ts";
import { collides } from "./collisions.ts";

export interface PathCost {
	/** The distance to the enemy, plus the two below. */
	readonly cost: number;
	/** How much further it is round the walls than straight. */
	readonly walls: number;
	/** The sidesteps round bodies on the first straight of the way, times the detour weight. */
	readonly bodies: number;
}

/** How hard it is to get an enemy into attack range. Undefined if the walls leave no way. */
export function pathCost(
	actor: Actor,
	enemy: Actor,
	nearby: readonly Actor[],
): PathCost | undefined {
	const reach = rangeTo(actor, enemy);
	if (reach <= actor.kind.attackRange) return { cost: reach, walls: 0, bodies: 0 };
	const way = actor.ways.find(actor.at, enemy.at);
	if (way === undefined) return undefined;

	const walls = way.length - distance(actor.at, enemy.at);
	const straight = Math.min(distance(actor.at, way.via), reach + walls - actor.kind.attackRange);
	const heading = direction(actor.at, way.via);
	let sidesteps = 0;
	for (const other of nearby) {
		const sidestep = other === enemy ? 0 : sidestepFor(actor, other, heading);
		if (sidestep > 0 && gapBetween(actor, other) <= straight && collides(actor, other)) {
			sidesteps += sidestep;
		}
	}
	const bodies = actor.kind.behaviour.pathing.detourWeight * sidesteps;
	return { cost: reach + walls + bodies, walls, bodies };
}

/** How far aside it would have to be to pass `other` on this heading: 0 if that is not in the way. */
export function sidestepFor(actor: Actor, other: Actor, heading: Vector): number {
	const dx = other.at.x - actor.at.x;
	const dy = other.at.y - actor.at.y;
	const isAhead = dx * heading.x + dy * heading.y > 0;
	const offLine = Math.abs(dx * heading.y - dy * heading.x);
	return isAhead ? Math.max(0, actor.radius + other.radius - offLine) : 0;
}
