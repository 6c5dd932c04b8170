import type { Content } from "../../sim/generated/content.ts";
import { type Inputs, inputValue } from "../../sim/loot/inputs.ts";
import { linkLootTable, linkRewardSet } from "../../sim/loot/link.ts";
import type { LinkedRewardSet, LinkedTable } from "../../sim/loot/linked.ts";
import { BONUS } from "../../sim/loot/roll-reward-set.ts";
import { type Result, succeed } from "../result.ts";
import { distributionOf } from "./distribution.ts";
import { allOf, type Haul, type ItemOdds, oneOf } from "./item-odds.ts";
import { haulsOf, inputsOfTables, lootTableOdds } from "./loot-odds.ts";
import { rollSpans } from "./tier-odds.ts";

/** The collections whose records have odds. */
export type RewardCollection = "lootTables" | "rewardSets";

/** Of one use of a loot table, or one roll of a reward set. */
export interface Odds {
	/** None for a loot table. */
	readonly tiers: readonly { readonly name: string; readonly p: number }[];
	/** The chance of a score under the first tier. */
	readonly underFirstTier: number;
	readonly items: readonly ({ readonly item: string } & ItemOdds)[];
	/** The names of the inputs that these odds depend on. */
	readonly inputs: readonly string[];
}

/** Exact, never sampled. It refuses only content that `muster check` would. */
export function oddsOf(
	content: Content,
	record: { readonly collection: RewardCollection; readonly id: string },
	inputs: Inputs = {},
): Result<Odds> {
	if (record.collection === "lootTables") {
		const table = linkLootTable(content, record.id);
		return table.ok ? succeed(oddsOfTable(table.value, inputs)) : table;
	}
	const set = linkRewardSet(content, record.id);
	return set.ok ? succeed(oddsOfSet(set.value, inputs)) : set;
}

function oddsOfTable(table: LinkedTable, inputs: Inputs): Odds {
	const items = listed(lootTableOdds(table, inputs));
	return { tiers: [], underFirstTier: 0, items, inputs: inputsOfTables([table]) };
}

function oddsOfSet(set: LinkedRewardSet, inputs: Inputs): Odds {
	const minimums = set.tiers.map((tier) => tier.min);
	const spans = rollSpans(distributionOf(set.roll), minimums, inputValue(inputs, BONUS));
	const [underFirstTier = 0, ...reached] = spans.map((span) => span.p);
	const tables = set.tiers.flatMap((tier) => tier.loot);
	const hauls = haulsOf(tables, inputs);

	let below: Haul[] = [];
	const choices = set.tiers.map((tier, i) => {
		const own = tier.loot.flatMap((table) => hauls.get(table) ?? []);
		const haul = allOf(tier.lower === "include" ? [...below, ...own] : own);
		below = [haul];
		return { name: tier.name, haul, share: reached[i] ?? 0 };
	});
	const total = reached.reduce((sum, p) => sum + p, underFirstTier);
	return {
		tiers: choices.map(({ name, share }) => ({ name, p: share })),
		underFirstTier,
		items: listed(oneOf(choices, total)),
		inputs: [...new Set([BONUS, ...inputsOfTables(tables)])],
	};
}

function listed(haul: Haul): Odds["items"] {
	return [...haul].map(([item, odds]) => ({ item, ...odds }));
}
