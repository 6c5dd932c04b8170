// A field's own schema, with another type.
import type { Compilation } from "../compile/compilation.ts";
import { isList, type Literal, type LiteralMap, propertiesOf } from "../json/literal.ts";
import type { Conversion } from "./convert-sites.ts";
import { type FieldKind, isNumeric, isTextual, keywordsFor } from "./field-type.ts";
import type { FieldReading } from "./read-field.ts";

export interface Retyping extends Conversion {
	/** As it is now. */
	readonly field: FieldReading;
	/** Only whether it is a list changes. */
	readonly keepsEntries: boolean;
}

const OF_NUMBERS = [
	"minimum",
	"maximum",
	"exclusiveMinimum",
	"exclusiveMaximum",
	"multipleOf",
	"x-unit",
];
const OF_TEXT = ["minLength", "maxLength", "pattern", "format"];
const OF_LISTS = ["minItems", "maxItems", "uniqueItems"];
/** With those above, all that say what a value is. The rest, such as its title, are the field's. */
const OF_TYPE = [
	...["type", "nullable", "enum", "const", "$ref", "allOf", "anyOf", "oneOf", "not"],
	...["if", "then", "else", "items", "prefixItems", "additionalItems", "unevaluatedItems"],
	...["contains", "minContains", "maxContains", "properties", "patternProperties", "required"],
	...["additionalProperties", "unevaluatedProperties", "propertyNames", "dependencies"],
	...["dependentRequired", "dependentSchemas", "minProperties", "maxProperties"],
	...["x-ref", "x-editor", "x-asset", "x-module"],
];
const OF_VALUE = new Set([...OF_NUMBERS, ...OF_TEXT, ...OF_LISTS, ...OF_TYPE]);

export function redeclared(
	compilation: Compilation,
	written: LiteralMap | undefined,
	{ field, type, keepsEntries, keepsNull }: Retyping,
): LiteralMap {
	const old = [...(written ?? [])];
	const ofField = old.filter(([keyword]) => !OF_VALUE.has(keyword));
	const oldEntry = field.type.isList ? entryOf(old) : old;
	const limits = limitsOf(type.kind) === limitsOf(field.type.kind) ? limitsOf(type.kind) : [];
	const kept = oldEntry.filter(([keyword]) =>
		keepsEntries ? OF_VALUE.has(keyword) : limits.includes(keyword),
	);
	const said = keepsEntries ? [] : Object.entries(keywordsFor(compilation, type));
	const entry = new Map<string, Literal>([...said, ...kept]);
	const ofList = field.type.isList ? old.filter(([keyword]) => OF_LISTS.includes(keyword)) : [];
	const value = type.isList
		? new Map<string, Literal>([["type", "array"], ["items", entry], ...ofList])
		: entry;
	return new Map([...ofField, ...(keepsNull ? withNull(value) : value)]);
}

/** The keywords of a list's entries. A list of references may say so itself. */
function entryOf(list: [string, Literal][]) {
	const reference = list.filter(([keyword]) => keyword === "x-ref");
	return [...reference, ...(propertiesOf(new Map(list).get("items")) ?? [])];
}

function limitsOf(kind: FieldKind): readonly string[] {
	if (isNumeric(kind)) return OF_NUMBERS;
	return isTextual(kind) ? OF_TEXT : [];
}

function withNull(keywords: LiteralMap): LiteralMap {
	const allowing = new Map(keywords);
	const nothing: readonly (readonly [string, Literal])[] = [
		["type", "null"],
		["enum", null],
	];
	for (const [keyword, none] of nothing) {
		const given = keywords.get(keyword);
		const all = isList(given) ? given : [given ?? none];
		if (!all.includes(none)) allowing.set(keyword, [...all, none]);
	}
	return allowing;
}
