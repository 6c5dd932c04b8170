import { child, isArray, isObject, type Json, type JsonObject } from "../../core/json/value.ts";
import type { FileSchema } from "../compiler/views.ts";

/** The keys that Muster reads in any record, whatever its schema. */
const RECORD_KEYS = {
	$extends: {
		title: "Extends",
		description: "The id of a record in this collection to inherit from.",
		type: "string",
	},
	$abstract: {
		title: "Abstract",
		description: "A base for others to extend. It is not checked alone, referred to or exported.",
		type: "boolean",
		default: true,
	},
	$draft: {
		title: "Draft",
		description: "Unfinished work. Its errors are warnings, and it is not exported.",
		type: "boolean",
		default: true,
	},
	$formerIds: {
		title: "Former ids",
		description: "Ids that this record has had, by which the game can still find it.",
		type: "array",
		items: { type: ["string", "integer"] },
	},
};

/** Keywords that hold content, not schemas. */
const CONTENT_KEYWORDS = new Set(["const", "default", "enum", "examples"]);
const SCHEMA_MAPS = new Set(["$defs", "dependentSchemas", "patternProperties", "properties"]);

/** The schema of a whole file, for completion and hover. It validates nothing. */
export function editorSchema({ record, records }: FileSchema): JsonObject {
	const { $defs = {}, $id, $schema, ...root } = withHelp(record);
	const file = records.reduceRight<JsonObject>(
		(inner, step): JsonObject =>
			step === "*"
				? { items: inner, additionalProperties: inner }
				: { properties: { [step]: inner } },
		{ allOf: [root, { properties: RECORD_KEYS }] },
	);
	return { ...file, $defs, allowComments: true, allowTrailingCommas: true };
}

/** Hover shows only a title and a description, so the unit and limits join the description. */
function withHelp(schema: JsonObject): JsonObject {
	const entries = Object.entries(schema).map(([keyword, value]): [string, Json] => {
		if (CONTENT_KEYWORDS.has(keyword)) return [keyword, value];
		if (!SCHEMA_MAPS.has(keyword) || !isObject(value)) return [keyword, helpWithin(value)];
		const named = Object.entries(value).map(([name, inner]) => [name, helpWithin(inner)]);
		return [keyword, Object.fromEntries(named)];
	});
	const help = [child(schema, "description"), factsOf(schema)].filter(Boolean).join("\n\n");
	return Object.fromEntries(help === "" ? entries : [...entries, ["description", help]]);
}

function helpWithin(value: Json): Json {
	if (isArray(value)) return value.map(helpWithin);
	return isObject(value) ? withHelp(value) : value;
}

function factsOf(schema: JsonObject): string {
	const facts = { Unit: "x-unit", "At least": "minimum", "At most": "maximum", Default: "default" };
	return Object.entries(facts)
		.flatMap(([name, keyword]) => {
			const fact = child(schema, keyword);
			return fact === undefined || typeof fact === "object" ? [] : [`${name}: ${fact}`];
		})
		.join(" · ");
}
