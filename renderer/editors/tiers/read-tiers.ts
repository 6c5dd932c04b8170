import { child, children, type Json } from "../../../core/json/value.ts";
import type { RewardSet } from "../../../sim/generated/content.ts";

/** A tier, and its place in the record's list. */
export type Tier = RewardSet["tiers"][number] & { readonly index: number };

/** As much of a reward set as can be made out in a value that may be half typed. */
export interface SetSketch extends Omit<RewardSet, "id"> {
	readonly tiers: readonly Tier[];
	/** Why its tiers have no odds yet, if so. */
	readonly trouble: string | undefined;
}

/** The schema's limit. */
const LARGEST = 1e15;

export function readRewardSet(value: Json | undefined): SetSketch {
	const roll = child(value, "roll");
	const written = children(child(value, "tiers"));
	const tiers = written.flatMap(([index, tier]) =>
		typeof index === "number" ? readTier(tier, index) : [],
	);
	return {
		roll: typeof roll === "string" || typeof roll === "number" ? roll : "",
		tiers,
		trouble: troubleWith(tiers, written.length),
	};
}

function readTier(tier: Json, index: number): Tier[] {
	const [name, min] = [child(tier, "name"), child(tier, "min")];
	if (typeof min !== "number" || Math.abs(min) > LARGEST) return [];
	const loot = children(child(tier, "loot")).map(([, id]) => id);
	return [
		{
			index,
			name: typeof name === "string" && name !== "" ? name : `Tier ${index + 1}`,
			min,
			loot: loot.filter((id) => typeof id === "string"),
			lower: child(tier, "lower") === "include" ? "include" : "replace",
		},
	];
}

function troubleWith(tiers: readonly Tier[], written: number): string | undefined {
	if (tiers.length < written) return "Every tier needs a number for its minimum score.";
	if (tiers.length === 0) return "Add a tier below.";
	const misplaced = tiers.find((tier, i) => tier.min <= (tiers[i - 1]?.min ?? -Infinity));
	return misplaced && `'${misplaced.name}' must start above the tier before it.`;
}
