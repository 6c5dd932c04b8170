// A place in a record may be under several schemas at once, through `$ref` and `allOf`.
import { createHash } from "node:crypto";
import { fromPointer, valueAt } from "../../core/json/pointer.ts";
import { child, children, isObject, type Json, type JsonObject } from "../../core/json/value.ts";
import { oneOrMany } from "../../core/project/reference-target.ts";

/** One of the schemas that all hold at a place. It has no `$ref` or `allOf` left. */
export interface Part {
	readonly schema: JsonObject;
	/** The name of the shared definition that it was reached through. */
	readonly home: string | undefined;
}

const JSON_TYPES = ["string", "number", "boolean", "array", "object", "null"] as const;

export type JsonType = (typeof JSON_TYPES)[number];

export function partsOf(schemas: readonly Json[], bundle: JsonObject): Part[] {
	const parts: Part[] = [];
	const seen = new Set<Json>();
	const add = (schema: Json | undefined, home: string | undefined): void => {
		if (schema === false) parts.push({ schema: { enum: [] }, home });
		if (!isObject(schema) || seen.has(schema)) return;
		seen.add(schema);
		const { $ref, allOf, $defs, $schema, $id, ...own } = schema;
		parts.push({ schema: own, home });
		if (typeof $ref === "string") add(targetOf($ref, bundle), pathOf($ref).at(-1) ?? "record");
		for (const [, each] of children(allOf)) add(each, home);
	};
	for (const schema of schemas) add(schema, undefined);
	return parts;
}

function pathOf(ref: string): string[] {
	return fromPointer(decodeURIComponent(ref.slice(1)));
}

function targetOf(ref: string, bundle: JsonObject): Json | undefined {
	return valueAt(bundle, pathOf(ref));
}

/** Each part's value for a keyword, the nearest first. */
export function valuesOf(parts: readonly Part[], keyword: string): Json[] {
	return parts.map(({ schema }) => child(schema, keyword)).filter((value) => value !== undefined);
}

export function says(part: Part, keywords: readonly string[]): boolean {
	return keywords.some((keyword) => Object.hasOwn(part.schema, keyword));
}

/** The types that every `type` allows; undefined if there is no `type`. */
export function statedTypes(parts: readonly Part[]): JsonType[] | undefined {
	const stated = parts
		.filter((part) => says(part, ["type"]))
		.map(({ schema }) => [...oneOrMany(schema.type), schema.nullable === true && "null"])
		.map((types) => types.map((type) => (type === "integer" ? "number" : type)));
	if (stated.length === 0) return undefined;
	return JSON_TYPES.filter((type) => stated.every((types) => types.includes(type)));
}

export function typeOf(value: Json): JsonType {
	if (value === null) return "null";
	if (typeof value === "object") return isObject(value) ? "object" : "array";
	if (typeof value === "string") return "string";
	return typeof value === "number" ? "number" : "boolean";
}

/** The same for parts that mean the same, even in the bundles of different collections. */
export function fingerprintOf(parts: readonly Part[], bundle: JsonObject): string {
	const texts = new Set(parts.map(({ schema }) => JSON.stringify(schema)));
	const followed = new Set<string>();
	const hash = createHash("sha256");
	// A Set's iterator also visits what is added on the way.
	for (const text of texts) {
		hash.update(text);
		for (const [, ref = ""] of text.matchAll(/"\$ref":"(#\/\$defs\/[^"]*)"/g)) {
			if (!followed.has(ref)) texts.add(JSON.stringify([ref, targetOf(ref, bundle)]));
			followed.add(ref);
		}
	}
	return hash.digest("hex");
}
