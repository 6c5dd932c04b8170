import type { Collection } from "../../compile/compilation.ts";
import { child } from "../../json/value.ts";
import { uniqueFieldsOf } from "../ids.ts";
import { vocabulary, wordsOf } from "../names.ts";

/** A way to find the records of a collection: by their ids, or by another unique field. */
export interface Target {
	readonly collection: string;
	readonly by: string | undefined;
	readonly keys: ReadonlySet<string>;
	readonly words: readonly string[];
	/** The least and the greatest key, if all are numbers. */
	readonly span: readonly [number, number] | undefined;
}

const isKeyWord = vocabulary("id uid guid uuid key code name slug identifier");

export function targetsIn({ name, records, settings }: Collection): Target[] {
	const referable = [...records.values()].filter(({ abstract }) => !abstract);
	const values = referable.map(({ value }) => value);
	const fields = uniqueFieldsOf(values).filter(
		(field) => [settings.id].flat().join() !== field && isKeyWord(wordsOf(field).at(-1)),
	);
	const targetOf = (by: string | undefined, keys: readonly string[]): Target => ({
		collection: name,
		by,
		keys: new Set(keys),
		words: wordsOf(name).filter((word, i) => i === 0 || !isFiller(word)),
		span: spanOf(keys),
	});
	return [
		targetOf(
			undefined,
			referable.map(({ id }) => id),
		),
		...fields.map((field) =>
			targetOf(
				field,
				values.map((value) => String(child(value, field))),
			),
		),
	];
}

/** `ItemDatabase` holds items. */
const isFiller = vocabulary("data database db def definition list type config catalog catalogue");

export function spanOf(keys: readonly string[]): Target["span"] {
	if (keys.length === 0 || !keys.every((key) => /^-?\d+$/.test(key))) return undefined;
	const numbers = keys.map(Number);
	return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}
