import { child, children, isObject, type Json } from "../../../core/json/value.ts";
import type { InputLimits } from "../../../sim/loot/linked.ts";
import type { RecordKey } from "../../compiler/views.ts";

/** As much of a loot table as can be made out in a value that may be half typed. */
export interface TableSketch {
	readonly pick: "one" | "each";
	/** The field that its entries go by. */
	readonly shareKey: "weight" | "chance";
	readonly rolls: string;
	readonly entries: readonly EntrySketch[];
}

export interface EntrySketch {
	readonly index: number;
	/** An item or a table; undefined for nothing. */
	readonly gives: RecordKey | undefined;
	readonly quantity: string;
	/** Undefined where it can't be made out, or is past the schema's limits. */
	readonly share: number | { readonly curve: string; readonly input: string } | undefined;
	readonly when: readonly InputLimits[];
}

/** The schema's limits. */
export const LARGEST_SHARE = { weight: 1e15, chance: 1 } as const;

export function readTable(value: Json | undefined): TableSketch {
	const pick = child(value, "pick") === "each" ? "each" : "one";
	const shareKey = pick === "each" ? "chance" : "weight";
	const entries = children(child(value, "entries")).flatMap(([index, entry]) =>
		typeof index === "number" ? [readEntry(entry, index, shareKey)] : [],
	);
	return { pick, shareKey, rolls: textOf(child(value, "rolls")) ?? "1", entries };
}

function readEntry(entry: Json, index: number, shareKey: TableSketch["shareKey"]): EntrySketch {
	const [item, table] = [textOf(child(entry, "item")), textOf(child(entry, "table"))];
	const id = table ?? item;
	const collection = table === undefined ? "items" : "lootTables";
	return {
		index,
		gives: id === undefined ? undefined : { collection, id },
		quantity: textOf(child(entry, "quantity")) ?? "1",
		share: isObject(entry) ? readShare(child(entry, shareKey), LARGEST_SHARE[shareKey]) : undefined,
		when: children(child(entry, "when")).map(([input, limits]) => ({
			input: String(input),
			min: numberOr(child(limits, "min"), -Infinity),
			max: numberOr(child(limits, "max"), Infinity),
		})),
	};
}

function readShare(share: Json | undefined, largest: number): EntrySketch["share"] {
	if (share === undefined) return 1;
	if (typeof share === "number") return share >= 0 && share <= largest ? share : undefined;
	const [curve, input] = [textOf(child(share, "curve")), textOf(child(share, "input"))];
	return curve && input ? { curve, input } : undefined;
}

function textOf(value: Json | undefined): string | undefined {
	return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

function numberOr(value: Json | undefined, otherwise: number): number {
	return typeof value === "number" ? value : otherwise;
}
