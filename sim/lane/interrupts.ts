import type { Behaviour } from "../generated/content.ts";
import type { Actor } from "./actor.ts";
import { type Call, callToAnswer, rankOf } from "./calls.ts";
import { collides } from "./collisions.ts";
import { compulsionOn, newEffectOn } from "./control.ts";
import type { Field } from "./field.ts";
import { engage, keepsRadioSilence, leaveFirstWave, staySilent } from "./first-wave.ts";
import { isNews, stand } from "./targeting.ts";

/** Any of the five control effects forces a sweep at once. */
export function noticeControl(actor: Actor, field: Field): boolean {
	const effect = actor.unit.effects.length > 0 ? newEffectOn(actor, field) : undefined;
	if (effect === undefined || !heeds(actor, "control")) return false;
	field.report?.(actor, "lane.interrupt.control", { effect: effect.kind, caster: effect.caster });
	return true;
}

/** Its target is dead: look for a new one at once. */
export function noticeTargetDied(actor: Actor, field: Field): boolean {
	const { target } = actor.unit;
	if (target === null || actor.target !== undefined) return false;
	leaveFirstWave(actor, "target-died", target, field);
	stand(actor.unit);
	if (!heeds(actor, "target-died")) return false;
	field.report?.(actor, "lane.interrupt.target-died", { target });
	return true;
}

/** Overlapping another minion forces a sweep. */
export function noticeCollision(actor: Actor, field: Field): boolean {
	if (actor.overlaps.length === 0 || !heeds(actor, "collision")) return false;
	const other = actor.overlaps.find(
		(body) => body.kind.class === "minion" && collides(actor, body),
	);
	if (other === undefined) return false;
	if (keepsRadioSilence(actor)) {
		staySilent(actor, "collision", other, field);
		return false;
	}
	field.report?.(actor, "lane.interrupt.collision", { other: other.id });
	return true;
}

/** A nearby ally is attacked: reconsider, preferring the attacker if it outranks the target. */
export function hearCalls(
	actor: Actor,
	calls: readonly Call[],
	field: Field,
): "nothing" | "reconsider" | "took the attacker" {
	if (!heeds(actor, "call-for-help")) return "nothing";
	const byChampion = calls.find(({ attacker }) => attacker.kind.class === "champion");
	if (byChampion) leaveFirstWave(actor, "champion-call", byChampion.attacker.id, field);
	const heard = keepsRadioSilence(actor) ? throughRadioSilence(actor, calls, field) : calls;
	const [first] = heard;
	if (first === undefined) return "nothing";

	const isFree = compulsionOn(actor) === undefined && !actor.unit.champion?.isRetreating;
	const answered = isFree ? callToAnswer(actor, heard, field) : undefined;
	if (answered || isNews(actor, "unanswered-call")) {
		const { ally, attacker, rank } = answered ?? first;
		const target = field.targetOf(actor);
		field.report?.(actor, "lane.interrupt.call-for-help", {
			ally: ally.id,
			attacker: attacker.id,
			rank,
			target: target?.id ?? null,
			targetRank: target ? rankOf(target, target.target) : null,
			answered: answered !== undefined,
		});
	}
	if (answered === undefined) return "reconsider";
	engage(actor, answered.attacker, field);
	return "took the attacker";
}

/** Only an allied champion's call gets through. */
function throughRadioSilence(actor: Actor, calls: readonly Call[], field: Field): Call[] {
	const silenced = calls.find(({ ally }) => ally.kind.class === "minion");
	if (silenced) staySilent(actor, "call-for-help", silenced.ally, field);
	return calls.filter(({ ally }) => ally.kind.class !== "minion");
}

function heeds(actor: Actor, interrupt: Behaviour["interrupts"][number]): boolean {
	return actor.kind.behaviour.interrupts.includes(interrupt);
}
