// Whether a record can take an id, and what its id properties then hold.
import type { Collection, ContentRecord } from "../compile/compilation.ts";
import { SCHEMA_KEY } from "../compile/marks.ts";
import { keyAt } from "../compile/origin.ts";
import { isIntegerText } from "../edit/record-id.ts";
import { type Literal, NumberText } from "../json/literal.ts";
import type { Json } from "../json/value.ts";
import { type Result, refuse, succeed } from "../result.ts";

export function objectionToId(
	{ name, settings, records, ids }: Collection,
	record: ContentRecord,
	id: string,
): string | undefined {
	if (settings.id === "$key" && typeof record.path.at(-1) === "number")
		return `Ids in ${name} are places in a list, so they can't be renamed.`;
	if (id.trim() === "") return "An id can't be empty.";
	if (id.trim() !== id) return "An id can't start or end with a space.";
	if (/[\p{Cc}\p{Cs}]/u.test(id)) return "An id can't hold a line break or a control character.";
	if (id.includes("#/")) return "An id can't hold '#/', which ends the id in an address.";
	if (settings.id === "$key" && id === SCHEMA_KEY && record.path.length === 1)
		return `${SCHEMA_KEY} names a file's schema, and can't be an id.`;
	if (records.has(id)) return `There is already a record '${id}'.`;
	const holder = ids.renamed.get(id) ?? record.id;
	return holder === record.id ? undefined : `'${id}' is a former id of '${holder}'.`;
}

/** The text that each id property needs to make up `id`. */
export function idParts(
	collection: Collection,
	record: ContentRecord,
	id: string,
): Result<Map<string, string>> {
	const keys = typeof collection.settings.id === "string" ? [] : collection.settings.id;
	const pieces = id.split(":");
	if (keys.length === 0 || pieces.length === keys.length)
		return succeed(new Map(keys.map((key, i) => [key, pieces[i] ?? ""])));
	// A part may hold colons of its own, which is clear enough where only that part changes.
	const old = keys.map((key) => keyAt(collection, record, [key]) ?? "");
	for (const [i, key] of keys.entries()) {
		const before = [...old.slice(0, i), ""].join(":");
		const after = ["", ...old.slice(i + 1)].join(":");
		if (id.length > before.length + after.length && id.startsWith(before) && id.endsWith(after))
			return succeed(new Map([[key, id.slice(before.length, id.length - after.length)]]));
	}
	return refuse(`Ids in ${collection.name} have ${keys.length} parts: ${keys.join(":")}.`);
}

/** A number where there was one, if the text can be one. */
export function writtenLike(old: Json | undefined, text: string): Literal {
	const isNumber = isIntegerText(text) || (text === String(Number(text)) && /\d\.\d/.test(text));
	return typeof old === "number" && isNumber ? new NumberText(text) : text;
}
