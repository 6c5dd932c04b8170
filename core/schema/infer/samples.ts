import { append } from "../../groups.ts";
import {
	isList,
	type Literal,
	type LiteralMap,
	NumberText,
	propertiesOf,
} from "../../json/literal.ts";

/** The values that were seen at one place, sorted by kind. */
export interface Samples {
	readonly objects: readonly LiteralMap[];
	readonly lists: readonly (readonly Literal[])[];
	readonly texts: readonly string[];
	readonly numbers: readonly (number | NumberText)[];
	readonly hasBoolean: boolean;
	readonly hasNull: boolean;
}

export type Kind = "object" | "array" | "string" | "number" | "boolean" | "null";

export function sortSamples(values: readonly Literal[]): Samples {
	return {
		objects: values.flatMap((value) => propertiesOf(value) ?? []),
		lists: values.filter(isList),
		texts: values.filter((value) => typeof value === "string"),
		numbers: values.filter((value) => typeof value === "number" || value instanceof NumberText),
		hasBoolean: values.some((value) => typeof value === "boolean"),
		hasNull: values.includes(null),
	};
}

export function kindOf(value: Literal): Kind {
	if (value === null) return "null";
	if (typeof value === "string") return "string";
	if (typeof value === "boolean") return "boolean";
	if (typeof value === "number" || value instanceof NumberText) return "number";
	return isList(value) ? "array" : "object";
}

/** The kinds among these values, null aside. */
export function kindsOf(values: readonly Literal[]): Set<Kind> {
	const kinds = new Set(values.map(kindOf));
	kinds.delete("null");
	return kinds;
}

/** Each key's values, with the keys in the order first met. */
export function valuesByKey(objects: readonly LiteralMap[]): Map<string, Literal[]> {
	const byKey = new Map<string, Literal[]>();
	for (const object of objects) for (const [key, value] of object) append(byKey, key, value);
	return byKey;
}

/** From 0 to 1: of an object's keys, the share that another of these objects has too. */
export function likenessOf(objects: readonly LiteralMap[]): number {
	const counts = [...valuesByKey(objects).values()].map(({ length }) => length);
	const keys = counts.reduce((sum, count) => sum + count, 0);
	const shared = counts.reduce((sum, count) => sum + count * (count - 1), 0);
	return keys === 0 || objects.length < 2 ? 0 : shared / (keys * (objects.length - 1));
}
