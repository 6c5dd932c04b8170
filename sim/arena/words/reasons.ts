// Reasons that both a decision's sentence and an inspection give.

import { isFacts } from "../../shared/facts.ts";
import { rounded } from "../../shared/phrases.ts";
import type { Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { Profile, Setup } from "../setup.ts";
import { beside, exact, percent } from "./amounts.ts";
import { fromKind, statOf } from "./sources.ts";

/** Whose decision it was. */
export interface Subject {
	readonly profile: Profile;
	readonly setup: Setup;
}

/** Of an `arena.survive` or an `arena.objective`. */
export function healthAgainstThreshold(facts: Facts, side: string, { profile }: Subject): Wording {
	const threshold = Number(facts.threshold);
	const given = isFacts(facts.byHand) ? facts.byHand.healthThreshold : undefined;
	const share =
		typeof given === "number"
			? `${percent(given)} (set by hand)`
			: fromKind(profile, percent(profile.stats.healthThreshold), "healthThreshold");
	const health = beside(Number(facts.health), threshold);
	return say`health ${health} is ${side} its threshold of ${rounded(threshold)}, which is ${share} of ${statOf(profile, "health")}`;
}

/** `refusal` is one of the `refused` among `facts`, and the attack is at `index` in the stack. */
export function whyRefused(refusal: Facts, facts: Facts, index: number, subject: Subject): Wording {
	const { profile, setup } = subject;
	if (refusal.reaches) {
		return waiting(
			Number(refusal.readyInTicks),
			[statOf(profile, "attackCooldownSeconds", index)],
			setup,
		);
	}
	const radius = setup.profiles.get(String(facts.target))?.stats.radius ?? 0;
	const gap = beside(Number(facts.distance) - radius, profile.stats.attacks[index]?.range ?? 0);
	return say`has a range of ${statOf(profile, "attackRange", index)}, and needs ${gap} m`;
}

export function waiting(ticks: number, cooldown: Wording, { scenario }: Setup): Wording {
	return say`has ${exact(ticks * scenario.tickSeconds)} s left of its ${cooldown} cooldown`;
}
