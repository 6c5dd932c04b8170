import type { Behaviour } from "../generated/content.ts";
import { acquire } from "./acquire.ts";
import { type Actor, reaches } from "./actor.ts";
import { castAtTarget, escort, retreat } from "./champions/self-play.ts";
import { controlled } from "./control.ts";
import type { Field } from "./field.ts";
import { brushHiding } from "./sight.ts";
import { forbiddenRegion, ignore, regionFacts, stand } from "./targeting.ts";
import { turnAtWaypoint, walkToWaypoint } from "./waypoints.ts";

/** Does its thing and returns true, or returns false because it does not apply. */
type Priority = (actor: Actor, field: Field) => boolean;

export type PriorityName = Behaviour["priorities"][number];

const PRIORITIES: Readonly<Record<PriorityName, Priority>> = {
	controlled,
	"give-up": giveUp,
	"keep-target": keepTarget,
	acquire,
	"next-waypoint": nextWaypoint,
	walk,
	retreat,
	cast: castAtTarget,
	escort,
};

/** Go down the priority list, and do the first thing that applies. */
export function sweep(actor: Actor, field: Field): void {
	const { priorities } = actor.kind.behaviour;
	actor.unit.mustSweep = false;
	for (const name of priorities) if (PRIORITIES[name](actor, field)) return;
	field.report?.(actor, "lane.idle", { tried: priorities });
	stand(actor.unit);
}

/** After too long without starting an attack on its target, ignore that target for a while. */
function giveUp(actor: Actor, field: Field): boolean {
	const { unit, kind } = actor;
	const target = field.targetOf(actor);
	const chaseTicks = field.tick - unit.chaseTick;
	if (target === undefined || chaseTicks < kind.giveUpTicks) return false;
	field.report?.(actor, "lane.give-up", {
		target: target.id,
		seconds: chaseTicks * field.setup.scenario.tickSeconds,
		ignoreSeconds: kind.behaviour.giveUp.ignoreSeconds,
	});
	ignore(actor, target, field.tick);
	stand(unit);
	return true;
}

/** Go on attacking, or closing on, a target that is still valid, even one that walks into the river. */
function keepTarget(actor: Actor, field: Field): boolean {
	const target = field.targetOf(actor);
	if (target === undefined) return false;
	const inAttackRange = reaches(actor, target, actor.kind.attackRange);
	const hasEscaped = actor.kind.class === "structure" && !inAttackRange;
	if (hasEscaped || hasLostSight(actor, target, field) || hasStrayed(actor, target, field)) {
		stand(actor.unit);
		return false;
	}
	if (field.report) {
		const facts = { target: target.id, inAttackRange };
		const region = forbiddenRegion(actor, target, field);
		if (region) field.report(actor, "lane.region.keep", { ...facts, ...regionFacts(region) });
		else field.report(actor, "lane.keep-target", facts);
	}
	return true;
}

/** A target that goes into brush, unseen, is no longer valid. */
export function hasLostSight(actor: Actor, target: Actor, field: Field): boolean {
	const brushIndex = brushHiding(target, field);
	if (brushIndex === undefined) return false;
	field.report?.(actor, "lane.lost-sight", { target: target.id, brushIndex });
	return true;
}

/** Inside a forbidden region itself, it drops its target. */
function hasStrayed(actor: Actor, target: Actor, field: Field): boolean {
	const region = forbiddenRegion(actor, actor, field);
	if (region === undefined) return false;
	field.report?.(actor, "lane.region.drop", { ...regionFacts(region), target: target.id });
	return true;
}

function nextWaypoint(actor: Actor, field: Field): boolean {
	const leg = turnAtWaypoint(actor, field);
	if (leg)
		field.report?.(actor, "lane.next-waypoint", { lane: actor.unit.lane, waypoint: leg.waypoint });
	return leg !== undefined;
}

function walk(actor: Actor, field: Field): boolean {
	const leg = walkToWaypoint(actor, field);
	if (leg) field.report?.(actor, "lane.walk", { lane: actor.unit.lane, waypoint: leg.waypoint });
	return leg !== undefined;
}
