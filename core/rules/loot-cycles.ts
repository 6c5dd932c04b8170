import type { LootTable } from "../../sim/generated/content.ts";
import { tablesUsedBy } from "../../sim/loot/link.ts";
import { innermostFirst, type Nest } from "../../sim/loot/nesting.ts";
import type { ContentRule, RecordFault } from "./rule.ts";

const MOST_NAMED = 6;

/** Tables that contain each other are one mistake, however many they are. */
export const lootCycles: ContentRule = {
	collection: "lootTables",
	check: ({ lootTables = [] }) =>
		nestsOf(lootTables).flatMap((nest) => (nest.isCycle ? cycleFault(nest.tables) : [])),
};

/** A reference that leads nowhere is passed over: it is reported as that. */
export function nestsOf(tables: readonly LootTable[]): Nest<LootTable>[] {
	const byId = new Map(tables.map((table) => [table.id, table]));
	return innermostFirst(tables, (table) => tablesUsedBy(table).flatMap((id) => byId.get(id) ?? []));
}

/** At the entry that closes the shortest way round from the first of `tables`. */
function cycleFault(tables: readonly LootTable[]): RecordFault[] {
	const round = shortestRound(tables);
	const first = round[0];
	const last = round.at(-1);
	if (!first || !last) return [];
	const names = round.map(({ id }) => id);
	if (names.length > MOST_NAMED) names.splice(3, names.length - 4, "…");
	const index = last.entries.findIndex((entry) => entry.table === first.id);
	const message = `The loot table '${first.id}' contains itself: ${[...names, first.id].join(" → ")}.`;
	return [{ id: last.id, code: "cycle", message, path: ["entries", index, "table"] }];
}

function shortestRound(tables: readonly LootTable[]): LootTable[] {
	const [first] = tables;
	if (!first) return [];
	const byId = new Map(tables.map((table) => [table.id, table]));
	// A map that grows as it is walked is the queue of a breadth-first search.
	const cameFrom = new Map<LootTable, LootTable | undefined>([[first, undefined]]);
	for (const table of cameFrom.keys()) {
		for (const next of tablesUsedBy(table).flatMap((id) => byId.get(id) ?? [])) {
			if (next === first) return trailTo(table, cameFrom);
			if (!cameFrom.has(next)) cameFrom.set(next, table);
		}
	}
	return [];
}

function trailTo(end: LootTable, cameFrom: ReadonlyMap<LootTable, LootTable | undefined>) {
	const trail: LootTable[] = [];
	for (let at: LootTable | undefined = end; at; at = cameFrom.get(at)) trail.push(at);
	return trail.reverse();
}
