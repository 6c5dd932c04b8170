import { rollDice } from "../dice/roll-dice.ts";
import type { Random } from "../shared/random.ts";
import type { Trace } from "../shared/trace.ts";
import { type Inputs, inputValue } from "./inputs.ts";
import type { LinkedRewardSet, LinkedTier } from "./linked.ts";
import { type Drops, rollLootTable } from "./roll-loot-table.ts";

/** The input that is added to a reward set's roll. */
export const BONUS = "bonus";

export interface Reward {
	readonly score: number;
	/** The name of the tier reached; undefined under the first. */
	readonly tier: string | undefined;
	readonly drops: Drops;
}

/** Where a roll reports, and on whose behalf. */
export interface RewardReport {
	readonly trace: Trace;
	readonly tick: number;
	readonly subject: string;
}

export function rollRewardSet(
	set: LinkedRewardSet,
	random: Random,
	inputs: Inputs = {},
	report?: RewardReport,
): Reward {
	const roll = rollDice(set.roll, random);
	const bonus = inputValue(inputs, BONUS);
	const score = roll + bonus;
	const given = tiersGiven(set, tierReached(set, score));
	const [reached] = given;
	if (reached) {
		report?.trace({
			tick: report.tick,
			rule: reached.lower === "include" ? "adventure.tier.include" : "adventure.tier.replace",
			subject: report.subject,
			facts: { set: set.id, roll, bonus, tier: reached.name, given: given.map(({ name }) => name) },
		});
	}
	const drops: Drops = new Map();
	for (const { loot } of given) {
		for (const table of loot) rollLootTable(table, random, inputs, drops);
	}
	return { score, tier: reached?.name, drops };
}

/** The index of the last tier whose minimum the score meets, or −1. */
export function tierReached(
	set: { readonly tiers: readonly Pick<LinkedTier, "min">[] },
	score: number,
): number {
	return set.tiers.findLastIndex((tier) => tier.min <= score);
}

/** The tier reached, then each one below for as long as the one above includes it. */
function tiersGiven({ tiers }: LinkedRewardSet, reached: number): LinkedTier[] {
	let lowest = reached;
	while (lowest > 0 && tiers[lowest]?.lower === "include") lowest--;
	return reached < 0 ? [] : tiers.slice(lowest, reached + 1).reverse();
}
