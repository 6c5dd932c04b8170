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
			? percent(given)
			: fromKind(profile, percent(profile.stats.healthThreshold), "healthThreshold");
	const health = beside(Number(facts.health), threshold);
	const whole = say`${statOf(profile, "health")}${given === undefined ? "" : ", set by hand"}`;
	return say`health ${health} is ${side} its threshold of ${rounded(threshold)}, which is ${share} of ${whole}`;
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
	return say`can't reach ${gap} m with its range of ${statOf(profile, "attackRange", index)} m`;
}

export function waiting(ticks: number, cooldown: Wording, { scenario }: Setup): Wording {
	return say`has ${exact(ticks * scenario.tickSeconds)} s left of its ${cooldown} s cooldown`;
}
