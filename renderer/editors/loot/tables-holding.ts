import type { LootTable } from "../../../sim/generated/content.ts";
import { tablesUsedBy } from "../../../sim/loot/link.ts";
import { innermostFirst } from "../../../sim/loot/nesting.ts";

/** `id`, and the ids of the tables that contain it, however deep. */
export function tablesHolding(id: string, tables: readonly LootTable[]): Set<string> {
	const used = new Map(tables.map((table) => [table.id, tablesUsedBy(table)]));
	const usedBy = (user: string) => used.get(user) ?? [];
	const holders = new Set([id]);
	for (const nest of innermostFirst(used.keys(), usedBy)) {
		if (!nest.tables.flatMap(usedBy).some((inner) => holders.has(inner))) continue;
		for (const holder of nest.tables) holders.add(holder);
	}
	return holders;
}
