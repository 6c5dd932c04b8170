import type { Facts } from "../shared/trace.ts";
import type { Vector } from "../shared/vector.ts";
import { type Actor, reaches } from "./actor.ts";
import type { Field } from "./field.ts";
import { type Region, regionAt } from "./ground/ground.ts";
import { isUnseen } from "./sight.ts";
import type { LaneUnit } from "./state.ts";

/** Why an enemy in range can't be taken as a new target. */
export type Refusal = "ignored" | "unseen" | Region;

/** Minions never start a chase into the river, though they may finish one. */
export function refusalOf(actor: Actor, enemy: Actor, field: Field): Refusal | undefined {
	if (isIgnored(actor.unit, enemy, field.tick)) return "ignored";
	if (isUnseen(enemy, field)) return "unseen";
	return forbiddenRegion(actor, enemy, field);
}

/** A new target must be in range too, though an old one is followed beyond it. */
export function canAcquire(actor: Actor, enemy: Actor, field: Field): boolean {
	return (
		reaches(actor, enemy, actor.kind.acquisitionRange) &&
		refusalOf(actor, enemy, field) === undefined &&
		forbiddenRegion(actor, actor, field) === undefined
	);
}

/** The region, forbidden to `actor`, that `whom` stands in. */
export function forbiddenRegion(actor: Actor, whom: Actor, field: Field): Region | undefined {
	const { avoids } = actor.kind.behaviour;
	const { at, standing } = whom;
	if (avoids.length === 0) return undefined;
	if (standing?.at === at && standing.avoids === avoids) return standing.region;
	whom.standing = { at, avoids, region: regionAt(field.setup.ground, at, avoids) };
	return whom.standing.region;
}

export function regionFacts({ kind, index }: Region): Facts {
	return { region: kind, regionIndex: index };
}

/** A new target restarts the give-up clock. */
export function takeTarget(unit: LaneUnit, target: Actor, tick: number): void {
	if (unit.target === target.id) return;
	stand(unit);
	unit.target = target.id;
	unit.chaseTick = tick;
	unit.shruggedOff = [];
}

export function headFor(unit: LaneUnit, goal: Vector): void {
	if (unit.goal?.x === goal.x && unit.goal.y === goal.y) return;
	stand(unit);
	unit.goal = { x: goal.x, y: goal.y };
}

/** It has neither a target nor anywhere to go. */
export function stand(unit: LaneUnit): void {
	if (unit.target !== null) {
		cancelAttack(unit);
		unit.detourSide = 0;
		unit.shruggedOff = [];
	}
	unit.target = null;
	unit.goal = null;
	unit.via = null;
	unit.leastLeft = null;
	unit.stalledTicks = 0;
}

/** An attack cut short in its wind-up is lost, but costs no wait before the next. */
export function cancelAttack(unit: LaneUnit): void {
	if (unit.strikeTick !== null) unit.readyTick = 0;
	unit.strikeTick = null;
}

export function ignore({ unit, kind }: Actor, enemy: Actor, tick: number): void {
	const stillIgnored = unit.ignored.filter(({ untilTick }) => tick < untilTick);
	unit.ignored = [...stillIgnored, { id: enemy.id, untilTick: tick + kind.ignoreTicks }];
}

function isIgnored(unit: LaneUnit, enemy: Actor, tick: number): boolean {
	return unit.ignored.some(({ id, untilTick }) => id === enemy.id && tick < untilTick);
}

/**
 * In a fight a minion lets a call or a bump pass several times a second, which would bury its real
 * decisions in the trace. So each is news only the first time since its target last changed.
 */
export function isNews(
	{ unit }: Actor,
	what: "call-for-help" | "collision" | "unanswered-call",
): boolean {
	if (unit.shruggedOff.includes(what)) return false;
	unit.shruggedOff.push(what);
	return true;
}
