import type { Path } from "../../json/pointer.ts";
import { children, isArray, isObject, type Json } from "../../json/value.ts";
import {
	LIST_KEYWORDS,
	MAP_KEYWORDS,
	type Schema,
	SINGLE_KEYWORDS,
	textsIn,
	type UnlinkedSchema,
} from "../schema.ts";

type Keywords = ReadonlyMap<string, Json>;
type SubschemaAt = (...steps: Path) => Schema;

/** Keywords that become links of the graph, or that have done their work once it is linked. */
const STRUCTURAL = new Set<string>([
	...SINGLE_KEYWORDS,
	...LIST_KEYWORDS,
	...MAP_KEYWORDS,
	...["additionalItems", "dependencies", "definitions", "contentSchema", "nullable", "id"],
]);

/** Says in 2020-12 what the keywords of any draft say, references aside. */
export function normalise(schema: UnlinkedSchema, written: Keywords, at: SubschemaAt): void {
	for (const [keyword, value] of written) {
		if (!STRUCTURAL.has(keyword) && !keyword.startsWith("$")) schema.keywords.set(keyword, value);
	}
	for (const keyword of LIST_KEYWORDS) {
		schema[keyword] = children(written.get(keyword)).map(([index]) => at(keyword, index));
	}
	for (const keyword of MAP_KEYWORDS) {
		const keys = children(written.get(keyword)).map(([key]) => String(key));
		if (keys.length > 0) schema[keyword] = new Map(keys.map((key) => [key, at(keyword, key)]));
	}
	for (const keyword of SINGLE_KEYWORDS) {
		if (takesEffect(keyword, written)) schema.single.set(keyword, at(keyword));
	}
	normaliseTuple(schema, written, at);
	normaliseDependencies(schema, written, at);
	normaliseExclusive(schema.keywords, "exclusiveMinimum", "minimum");
	normaliseExclusive(schema.keywords, "exclusiveMaximum", "maximum");
	if (written.get("nullable") === true && written.has("type")) {
		schema.keywords.set("type", [...new Set([...textsIn(written.get("type")), "null"])]);
	}
}

function takesEffect(keyword: string, written: Keywords): boolean {
	if ((keyword === "then" || keyword === "else") && !written.has("if")) return false;
	return written.has(keyword) && !isArray(written.get(keyword));
}

function normaliseTuple(schema: UnlinkedSchema, written: Keywords, at: SubschemaAt): void {
	const items = written.get("items");
	if (!isArray(items)) return;
	schema.prefixItems = items.map((_, index) => at("items", index));
	if (written.has("additionalItems")) schema.single.set("items", at("additionalItems"));
}

function normaliseDependencies(schema: UnlinkedSchema, written: Keywords, at: SubschemaAt): void {
	const dependencies = written.get("dependencies");
	if (!isObject(dependencies)) return;
	const lists = children(written.get("dependentRequired"));
	const schemas = new Map(schema.dependentSchemas);
	for (const [key, needs] of Object.entries(dependencies)) {
		if (isArray(needs)) lists.push([key, needs]);
		else schemas.set(key, at("dependencies", key));
	}
	schema.dependentSchemas = schemas;
	if (lists.length > 0) schema.keywords.set("dependentRequired", Object.fromEntries(lists));
}

/** In draft-04 `exclusiveMinimum` is a flag on `minimum`. */
function normaliseExclusive(keywords: Map<string, Json>, exclusive: string, plain: string): void {
	const flag = keywords.get(exclusive);
	if (typeof flag !== "boolean") return;
	keywords.delete(exclusive);
	const limit = keywords.get(plain);
	if (!flag || limit === undefined) return;
	keywords.delete(plain);
	keywords.set(exclusive, limit);
}
