import type { Blow } from "../shared/damage.ts";
import type { Actor } from "./actor.ts";
import { type Call, callsByHearer } from "./calls.ts";
import type { Order } from "./champions/orders.ts";
import { followOrder, takeOrders } from "./champions/orders.ts";
import { ageEffects } from "./control.ts";
import type { Field } from "./field.ts";
import { allowCasters, isAsleep, passAllies, wake } from "./first-wave.ts";
import { hearCalls, noticeCollision, noticeControl, noticeTargetDied } from "./interrupts.ts";
import { sweep } from "./priorities.ts";
import { stand } from "./targeting.ts";
import { turnAtWaypoint, walkToWaypoint } from "./waypoints.ts";

/** Every unit makes up its mind, from the field as it was at the tick's start. */
export function decide(field: Field, blows: readonly Blow[], steered: readonly Order[]): void {
	const heard = callsByHearer(blows, field);
	for (const actor of field.actors) {
		const { champion } = actor.unit;
		ageEffects(actor, field);
		passAllies(actor, field);
		if (champion) takeOrders(actor, champion, steered, field);
		if (champion?.order) followOrder(actor, champion, field);
		else if (isAsleep(actor)) sleep(actor, blows, field);
		else think(actor, heard.size > 0 ? heard.get(actor) : undefined, field);
	}
}

/** Asleep, it follows the waypoints and ignores all else. On waking it searches at once. */
function sleep(actor: Actor, blows: readonly Blow[], field: Field): void {
	if (wake(actor, blows, field)) {
		noticeControl(actor, field);
		sweep(actor, field);
		return;
	}
	if (isSweepDue(actor, field)) {
		field.report?.(actor, "lane.first.asleep", { wakeUpRange: actor.kind.wakeUpRange });
	}
	actor.unit.mustSweep = false;
	// On every tick, so that both teams turn a corner at the same spot whatever their phases.
	const { priorities } = actor.kind.behaviour;
	if (priorities.includes("next-waypoint")) turnAtWaypoint(actor, field);
	if (!priorities.includes("walk") || !walkToWaypoint(actor, field)) stand(actor.unit);
}

/** It sweeps when its phase comes round, or sooner if something interrupts it. */
function think(actor: Actor, calls: readonly Call[] | undefined, field: Field): void {
	let sweeps = isSweepDue(actor, field);
	if (noticeControl(actor, field)) sweeps = true;
	if (noticeTargetDied(actor, field)) sweeps = true;
	if (noticeCollision(actor, field)) sweeps = true;
	if (allowCasters(actor, field)) sweeps = true;
	const answer = calls && hearCalls(actor, calls, field);
	if (answer === "took the attacker") return;
	if (sweeps || answer === "reconsider") sweep(actor, field);
}

function isSweepDue(actor: Actor, field: Field): boolean {
	return actor.unit.mustSweep || field.isPhaseOf(actor);
}
