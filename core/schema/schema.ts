import type { Path } from "../json/pointer.ts";
import { child, isArray, type Json } from "../json/value.ts";

export const SINGLE_KEYWORDS = [
	"not",
	"if",
	"then",
	"else",
	"items",
	"contains",
	"unevaluatedItems",
	"additionalProperties",
	"propertyNames",
	"unevaluatedProperties",
] as const;
export const LIST_KEYWORDS = ["allOf", "anyOf", "oneOf", "prefixItems"] as const;
export const MAP_KEYWORDS = ["properties", "patternProperties", "dependentSchemas"] as const;

/** Where a schema is written. */
export interface Origin {
	/** A project path, or the id of a schema that ships with Muster. */
	readonly file: string;
	readonly path: Path;
}

/** A schema while it is being linked to its subschemas. */
export interface UnlinkedSchema extends Origin {
	/** `muster:<kind>`, on the root of a built-in schema. */
	id: string | undefined;
	/** Written as `false`: no value fits. */
	never: boolean;
	/** Assertions and annotations: every keyword that holds no subschema. */
	readonly keywords: Map<string, Json>;
	ref: Schema | undefined;
	readonly single: Map<(typeof SINGLE_KEYWORDS)[number], Schema>;
	allOf: readonly Schema[];
	anyOf: readonly Schema[];
	oneOf: readonly Schema[];
	prefixItems: readonly Schema[];
	properties: ReadonlyMap<string, Schema>;
	patternProperties: ReadonlyMap<string, Schema>;
	dependentSchemas: ReadonlyMap<string, Schema>;
}

/** A node of a graph in one dialect, 2020-12, with every reference resolved. It may have cycles. */
export type Schema = Readonly<UnlinkedSchema>;

const NO_SCHEMAS: ReadonlyMap<string, Schema> = new Map();

/** A schema that allows anything. */
export function emptySchema({ file, path }: Origin): UnlinkedSchema {
	return {
		file,
		path,
		id: undefined,
		never: false,
		keywords: new Map(),
		ref: undefined,
		single: new Map(),
		allOf: [],
		anyOf: [],
		oneOf: [],
		prefixItems: [],
		properties: NO_SCHEMAS,
		patternProperties: NO_SCHEMAS,
		dependentSchemas: NO_SCHEMAS,
	};
}

export function referenceTo(target: Schema): Schema {
	return { ...emptySchema(target), ref: target };
}

/** The subschemas that always apply to the same value as `schema`. */
export function partsOf(schema: Schema): readonly Schema[] {
	return schema.ref ? [schema.ref, ...schema.allOf] : schema.allOf;
}

/** The subschemas that are tried on the same value, and apply or not according to it. */
export function forksOf(schema: Schema): readonly Schema[] {
	const conditional = [
		schema.single.get("if"),
		schema.single.get("then"),
		schema.single.get("else"),
	];
	return [
		...schema.anyOf,
		...schema.oneOf,
		...conditional.filter((fork) => fork !== undefined),
		...schema.dependentSchemas.values(),
	];
}

/** Every subschema that is tried on the same value as `schema`. */
export function inPlaceOf(schema: Schema): readonly Schema[] {
	const not = schema.single.get("not");
	return [...partsOf(schema), ...forksOf(schema), ...(not ? [not] : [])];
}

export function subschemasOf(schema: Schema): readonly Schema[] {
	return [
		...(schema.ref ? [schema.ref] : []),
		...LIST_KEYWORDS.flatMap((keyword) => schema[keyword]),
		...MAP_KEYWORDS.flatMap((keyword) => [...schema[keyword].values()]),
		...schema.single.values(),
	];
}

/** The roots and all that `next` leads to from them, nearest first. */
export function reachedFrom(
	roots: Iterable<Schema>,
	next: (schema: Schema) => Iterable<Schema> = subschemasOf,
): Set<Schema> {
	const reached = new Set(roots);
	for (const schema of reached) for (const other of next(schema)) reached.add(other);
	return reached;
}

export function numberIn(schema: Schema, keyword: string): number | undefined {
	const value = schema.keywords.get(keyword);
	return typeof value === "number" ? value : undefined;
}

export function requiredBy(schema: Schema): readonly string[] {
	return textsIn(schema.keywords.get("required"));
}

/** The keys that must be there when `key` is. */
export function requiredWith(schema: Schema, key: string): readonly string[] {
	return textsIn(child(schema.keywords.get("dependentRequired"), key));
}

/** The values that its own `const` or `enum` allows. */
export function listedBy(schema: Schema): readonly Json[] | undefined {
	const only = schema.keywords.get("const");
	if (only !== undefined) return [only];
	const listed = schema.keywords.get("enum");
	return isArray(listed) ? listed : undefined;
}

export function textsIn(value: Json | undefined): readonly string[] {
	if (typeof value === "string") return [value];
	return isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
