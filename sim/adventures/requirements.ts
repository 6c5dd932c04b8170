import type { Adventure } from "../generated/content.ts";
import type { AdventureRefusal } from "./events.ts";
import { statOf } from "./growth.ts";
import type { GrownMinion } from "./moment.ts";

/** The first of the adventure's requirements that the minion fails, if any. */
export function unmetRequirement(
	{ requirements }: Adventure,
	{ growth, level }: Pick<GrownMinion, "growth" | "level">,
): AdventureRefusal | undefined {
	const { minLevel, maxLevel, rarities, stats } = requirements;
	const { rarity } = growth.template;
	if (level.level < minLevel) return { reason: "level-too-low", has: level.level, needs: minLevel };
	if (maxLevel !== undefined && level.level > maxLevel) {
		return { reason: "level-too-high", has: level.level, most: maxLevel };
	}
	if (rarities.length > 0 && !rarities.includes(rarity)) {
		return { reason: "wrong-rarity", has: rarity, needs: rarities };
	}
	const short = stats.find(({ stat, min }) => statOf(level, stat) < min);
	if (!short) return undefined;
	const { stat, min } = short;
	return { reason: "stat-too-low", stat, has: statOf(level, stat), needs: min };
}
