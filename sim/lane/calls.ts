import type { Behaviour } from "../generated/content.ts";
import type { Actor, Field } from "./field.ts";
import type { Blow } from "./state.ts";
import { canAcquire } from "./targeting.ts";

type Rank = Behaviour["callForHelp"]["ranks"][number];

export interface Call {
	readonly ally: Actor;
	readonly attacker: Actor;
}

/** Whoever is hit, and lives, calls for help to the allies nearby. */
export function callsByHearer(blows: readonly Blow[], field: Field): Map<Actor, Call[]> {
	const heard = new Map<Actor, Call[]>();
	for (const blow of blows) {
		const ally = field.actor(blow.victim);
		const attacker = field.actor(blow.attacker);
		if (ally === undefined || attacker === undefined) continue;
		const call = { ally, attacker };
		for (const hearer of field.around(ally, ally.kind.behaviour.callForHelp.range)) {
			if (hearer.team !== ally.team) continue;
			const calls = heard.get(hearer);
			if (calls) calls.push(call);
			else heard.set(hearer, [call]);
		}
	}
	return heard;
}

/** The first call whose attacker is valid, and strictly outranks the target as that now behaves. */
export function callToAnswer(actor: Actor, calls: readonly Call[], field: Field): Call | undefined {
	const target = field.actor(actor.minion.target);
	if (target && !outranks("minion-attacking-minion", rankOf(target), actor)) return undefined;
	return calls.find(({ attacker }) => canAcquire(actor, attacker, field));
}

function rankOf(enemy: Actor): Rank {
	return enemy.target === null ? "anything-else" : "minion-attacking-minion";
}

function outranks(rank: Rank, other: Rank, judge: Actor): boolean {
	const { ranks } = judge.kind.behaviour.callForHelp;
	return ranks.includes(rank) && !ranks.slice(0, ranks.indexOf(rank) + 1).includes(other);
}
