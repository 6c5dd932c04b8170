import { groupBy } from "../../groups.ts";
import type { LiteralMap } from "../../json/literal.ts";
import { valuesByKey } from "./samples.ts";

/** Objects of several shapes, told apart by the text under one key. */
export interface Variants {
	readonly tag: string;
	readonly byName: ReadonlyMap<string, readonly LiteralMap[]>;
}

const TAG = /^[$@_]?(type|kind|op|action)$/i;
const MOST_VARIANTS = 12;

/** Undefined unless the tag decides which keys there are: at least two variants each need one of their own. */
export function variantsOf(objects: readonly LiteralMap[]): Variants | undefined {
	const tag = [...(objects[0]?.keys() ?? [])].find(
		(key) => TAG.test(key) && objects.every((object) => typeof object.get(key) === "string"),
	);
	if (tag === undefined) return undefined;
	const byName = groupBy(objects, (object) => String(object.get(tag)));
	if (byName.size > Math.min(MOST_VARIANTS, objects.length / 2)) return undefined;

	const everywhere = valuesByKey(objects);
	const hasOwnKey = (group: readonly LiteralMap[]) =>
		group.length >= 2 &&
		[...valuesByKey(group)].some(
			([key, { length }]) => length === group.length && length === everywhere.get(key)?.length,
		);
	const isDecided = byName.size >= 2 && [...byName.values()].filter(hasOwnKey).length >= 2;
	return isDecided ? { tag, byName } : undefined;
}
