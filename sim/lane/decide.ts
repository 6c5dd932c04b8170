import type { Behaviour } from "../generated/content.ts";
import { type Call, callsByHearer, callToAnswer } from "./calls.ts";
import { overlapping } from "./collisions.ts";
import type { Actor, Field } from "./field.ts";
import {
	allowCasters,
	isAsleep,
	keepsRadioSilence,
	leaveFirstWave,
	settle,
	wake,
} from "./first-wave.ts";
import { sweep } from "./priorities.ts";
import type { Blow } from "./state.ts";
import { dropTarget, takeTarget } from "./targeting.ts";

/** Every minion makes up its mind, from the field as it was at the tick's start. */
export function decide(field: Field, blows: readonly Blow[]): void {
	const heard = callsByHearer(blows, field);
	for (const actor of field.actors) {
		if (isAsleep(actor)) sleep(actor, blows, field);
		else think(actor, heard.get(actor) ?? [], field);
	}
}

/** Asleep, it follows the waypoints and ignores all else. On waking it searches at once. */
function sleep(actor: Actor, blows: readonly Blow[], field: Field): void {
	const { priorities } = actor.kind.behaviour;
	const hitBy = blows.find(({ victim }) => victim === actor.id)?.attacker;
	if (wake(actor, hitBy, field)) {
		sweep(actor, priorities, field);
		return;
	}
	if (isSweepDue(actor, field)) {
		field.report?.(actor, "lane.first.asleep", { wakeUpRange: actor.kind.wakeUpRange });
	}
	// On every tick, so that both teams turn a corner at the same spot whatever their phases.
	const marching = priorities.filter((name) => name === "next-waypoint" || name === "walk");
	sweep(actor, marching, { ...field, report: undefined });
}

/** It sweeps when its phase comes round, or sooner if something interrupts it. */
function think(actor: Actor, calls: readonly Call[], field: Field): void {
	const reasons = [
		noticeTargetDied(actor, field),
		noticeCollision(actor, field),
		allowCasters(actor, field),
		isSweepDue(actor, field),
	];
	const answer = hearCalls(actor, calls, field);
	if (answer === "took the attacker") return;
	if (answer === "reconsider" || reasons.includes(true)) {
		sweep(actor, actor.kind.behaviour.priorities, field);
	}
}

function isSweepDue({ minion, kind }: Actor, field: Field): boolean {
	return minion.activity === "new" || field.tick % kind.sweepTicks === minion.sweepPhase;
}

/** Its target is dead: look for a new one at once. */
function noticeTargetDied(actor: Actor, field: Field): boolean {
	const { target } = actor;
	if (target === null || field.actor(target) !== undefined) return false;
	leaveFirstWave(actor, field);
	dropTarget(actor.minion);
	if (!heeds(actor, "target-died")) return false;
	field.report?.(actor, "lane.interrupt.target-died", { target });
	return true;
}

/** Overlapping another minion forces a sweep. */
function noticeCollision(actor: Actor, field: Field): boolean {
	const [other] = heeds(actor, "collision") ? overlapping(actor, field) : [];
	if (other === undefined) return false;
	if (keepsRadioSilence(actor)) {
		field.report?.(actor, "lane.first.radio-silence", { ignored: "collision", other: other.id });
		return false;
	}
	field.report?.(actor, "lane.interrupt.collision", { other: other.id });
	return true;
}

/** A nearby ally is attacked: reconsider, preferring the attacker if it outranks the target. */
function hearCalls(
	actor: Actor,
	calls: readonly Call[],
	field: Field,
): "nothing" | "reconsider" | "took the attacker" {
	const [first] = heeds(actor, "call-for-help") ? calls : [];
	if (first === undefined) return "nothing";
	if (keepsRadioSilence(actor)) {
		const facts = { ignored: "call-for-help", other: first.ally.id };
		field.report?.(actor, "lane.first.radio-silence", facts);
		return "nothing";
	}
	const answered = callToAnswer(actor, calls, field);
	const { ally, attacker } = answered ?? first;
	field.report?.(actor, "lane.interrupt.call-for-help", {
		ally: ally.id,
		attacker: attacker.id,
		target: actor.minion.target,
		answered: answered !== undefined,
	});
	if (answered === undefined) return "reconsider";
	takeTarget(actor.minion, attacker, field.tick);
	settle(actor);
	return "took the attacker";
}

function heeds(actor: Actor, interrupt: Behaviour["interrupts"][number]): boolean {
	return actor.kind.behaviour.interrupts.includes(interrupt);
}
