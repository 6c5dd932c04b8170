import type { Behaviour } from "../generated/content.ts";
import { distance } from "../shared/vector.ts";
import { acquire } from "./acquire.ts";
import { type Actor, type Field, isInRange } from "./field.ts";
import { isBeyond } from "./route.ts";
import { dropTarget, ignore, isValidTarget } from "./targeting.ts";

export type PriorityName = Behaviour["priorities"][number];

/** Does its thing and returns true, or returns false because it does not apply. */
type Priority = (actor: Actor, field: Field) => boolean;

const PRIORITIES: Readonly<Record<PriorityName, Priority>> = {
	"give-up": giveUp,
	"keep-target": keepTarget,
	acquire,
	"next-waypoint": nextWaypoint,
	walk,
};

/** Go down a priority list, and do the first thing that applies. */
export function sweep(actor: Actor, priorities: readonly PriorityName[], field: Field): void {
	if (priorities.some((name) => PRIORITIES[name](actor, field))) return;
	field.report?.(actor, "lane.idle", { tried: priorities });
	dropTarget(actor.minion);
}

/** After too long without starting an attack on its target, ignore that target for a while. */
function giveUp(actor: Actor, field: Field): boolean {
	const { minion, kind } = actor;
	const target = field.actor(minion.target);
	const chaseTicks = field.tick - minion.chaseTick;
	if (target === undefined || chaseTicks < kind.giveUpTicks) return false;
	field.report?.(actor, "lane.give-up", {
		target: target.id,
		seconds: chaseTicks * field.setup.scenario.tickSeconds,
		ignoreSeconds: kind.behaviour.giveUp.ignoreSeconds,
	});
	ignore(actor, target, field.tick);
	dropTarget(minion);
	return true;
}

/** Go on attacking, or closing on, a target that is still valid. */
function keepTarget(actor: Actor, field: Field): boolean {
	const target = field.actor(actor.minion.target);
	if (target === undefined || !isValidTarget(actor, target, field)) return false;
	field.report?.(actor, "lane.keep-target", {
		target: target.id,
		inAttackRange: isInRange(actor, target, actor.kind.unit.attackRange),
	});
	return true;
}

/** Within the waypoint radius, or past the waypoint, aim for the next one. */
function nextWaypoint(actor: Actor, field: Field): boolean {
	const { minion, route } = actor;
	const leg = route[minion.leg];
	if (leg === undefined || isOnLastLeg(actor)) return false;
	if (!isAtWaypoint(actor, field) && !isBeyond(leg, actor.at)) return false;
	minion.leg++;
	field.report?.(actor, "lane.next-waypoint", { waypoint: waypointNumber(actor) });
	return true;
}

/** Walk toward the waypoint, unless this is the lane's end. */
function walk(actor: Actor, field: Field): boolean {
	if (isOnLastLeg(actor) && isAtWaypoint(actor, field)) return false;
	field.report?.(actor, "lane.walk", { waypoint: waypointNumber(actor) });
	dropTarget(actor.minion);
	actor.minion.activity = "walk";
	return true;
}

function isAtWaypoint({ at, route, minion }: Actor, field: Field): boolean {
	const leg = route[minion.leg];
	return leg !== undefined && distance(at, leg.to) <= field.setup.map.waypointRadius;
}

function isOnLastLeg({ route, minion }: Actor): boolean {
	return minion.leg === route.length - 1;
}

/** As the map lists it, counting from 1. */
function waypointNumber({ team, route, minion }: Actor): number {
	return team === "blue" ? minion.leg + 2 : route.length - minion.leg;
}
