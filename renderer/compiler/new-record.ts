import type { Collection, Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import { ownLiteral } from "../../core/compile/records.ts";
import { type FileChange, setAt } from "../../core/edit/edit-record.ts";
import { type Literal, propertiesOf } from "../../core/json/literal.ts";
import { isIndex } from "../../core/json/value.ts";
import { type Result, refuse } from "../../core/result.ts";
import { describeValue } from "../../core/schema/index.ts";
import { keyInWords } from "../../core/schema/words.ts";
import type { RecordKey } from "./views.ts";

export function changesToAdd(
	compilation: Compilation,
	key: RecordKey,
	original: ContentRecord | undefined,
): Result<FileChange[]> {
	const collection = compilation.collections.get(key.collection);
	if (!collection) return refuse(`There is no collection called '${key.collection}'.`);
	if (collection.records.has(key.id)) return refuse(`There is already a record '${key.id}'.`);
	const value = original
		? ownLiteral(compilation, original)
		: collection.recordSchema && describeValue(collection.recordSchema, {}).blank;
	return setAt(compilation, { ...key, path: [] }, renamed(collection, value ?? {}, key.id));
}

/** An id to suggest: the next number where ids are numbers, and otherwise words. */
export function freeId(
	compilation: Compilation,
	collection: string,
	originalId: string | undefined,
	suffix = "copy",
): string {
	const taken = new Set(compilation.collections.get(collection)?.records.keys());
	if (taken.size > 0 && [...taken].every(isIndex)) {
		let next = 0n;
		for (const id of taken) if (BigInt(id) >= next) next = BigInt(id) + 1n;
		return String(next);
	}
	const stem = originalId === undefined ? "untitled" : `${originalId}-${suffix}`;
	let id = stem;
	for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
	return id;
}

/** Takes away what named the original, for `setAt` to put in the new id, and labels it to match. */
function renamed({ settings }: Collection, value: Literal, id: string): Literal {
	const properties = propertiesOf(value);
	if (!properties) return value;
	const record = new Map(properties);
	for (const key of typeof settings.id === "string" ? [] : settings.id) record.delete(key);
	record.delete("$formerIds");
	const { label } = settings;
	const words = label === undefined ? undefined : record.get(label);
	if (label !== undefined && typeof words === "string") {
		record.set(label, words === "" ? keyInWords(id) : `${words} copy`);
	}
	return record;
}
