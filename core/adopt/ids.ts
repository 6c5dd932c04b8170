import { isId } from "../compile/marks.ts";
import { child, isObject, type Json } from "../json/value.ts";
import { vocabulary, wordsOf } from "./names.ts";

/** Best first. */
const ID_WORDS = ["id", "uid", "guid", "uuid", "key", "identifier", "slug", "code"].map(vocabulary);
const LABELS = ["displayName", "title", "label", "name"].map((name) => wordsOf(name).join());

/** A field called `id` stays the id despite a few slips, which `check` then reports. */
const MOSTLY = 0.9;

/** The fields in which every record has a text or a whole number of its own. */
export function uniqueFieldsOf(records: readonly Json[]): string[] {
	return fieldsOf(records[0]).filter((field) => distinctIn(records, [field]) === records.length);
}

/** A field whose name says that it is the id: `id`, `Key`, or `itemId` among `items`. */
export function namedIdOf(records: readonly Json[], subject: string): string | undefined {
	const fields = likelyFieldsOf(records);
	const kind = wordsOf(subject).at(-1);
	for (const isIdWord of ID_WORDS) {
		const found = fields.find((field) => {
			const words = wordsOf(field).filter((word) => word !== kind && word !== "m");
			const needed = records.length * (isIdWord("id") ? MOSTLY : 1);
			return words.length === 1 && isIdWord(words[0]) && distinctIn(records, [field]) >= needed;
		});
		if (found !== undefined) return found;
	}
	return undefined;
}

export function uniqueNameOf(records: readonly Json[]): string | undefined {
	return uniqueFieldsOf(records).find((field) => /^(m?_)?name$/i.test(field));
}

/** For records with no field named as an id: the one that leads them, or the two that do together. */
export function leadingIdOf(records: readonly Json[]): string[] | undefined {
	const [first, second] = fieldsOf(records[0]);
	if (first === undefined || records.length < 2) return undefined;
	if (!isIdLike(records, first)) return undefined;
	if (distinctIn(records, [first]) === records.length) return [first];
	if (second === undefined || !isIdLike(records, second)) return undefined;
	return distinctIn(records, [first, second]) === records.length ? [first, second] : undefined;
}

const isOrdinal = vocabulary(
	"id level lvl rank tier index number no stage wave day meta metadata variant",
);

/** An amount or a sentence may differ in every record, and still be no id. */
function isIdLike(records: readonly Json[], field: string): boolean {
	const values = records.map((record) => child(record, field));
	const isToken = (value: Json | undefined) =>
		typeof value === "string" && /^\S{1,80}$/.test(value);
	return values.every(isToken) || isOrdinal(wordsOf(field).at(-1));
}

export function labelOf(records: readonly Json[], id: readonly string[]): string | undefined {
	const fields = likelyFieldsOf(records);
	const isText = (field: string) =>
		records.filter((record) => typeof child(record, field) === "string").length * 2 >
		records.length;
	return LABELS.flatMap((label) =>
		fields.filter((field) => wordsOf(field.replace(/^m_/, "")).join() === label),
	).find((field) => !id.includes(field) && isText(field));
}

/** Those of the first few records, and not all of a translation's thousands. */
function likelyFieldsOf(records: readonly Json[]): string[] {
	return [...new Set(records.slice(0, 10).flatMap((record) => fieldsOf(record).slice(0, 200)))];
}

function fieldsOf(record: Json | undefined): string[] {
	return isObject(record) ? Object.keys(record).filter((key) => !/^\$(?!id$)/.test(key)) : [];
}

function distinctIn(records: readonly Json[], fields: readonly string[]): number {
	const ids = new Set<string>();
	for (const record of records) {
		const parts = fields.map((field) => child(record, field));
		if (parts.every((part) => isId(part) && part !== "")) ids.add(parts.join(":"));
	}
	return ids.size;
}
