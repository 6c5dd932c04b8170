import type { Literal, LiteralMap } from "../../json/literal.ts";
import type { Path } from "../../json/pointer.ts";
import type { Json, JsonObject } from "../../json/value.ts";
import { areMaps, hasNumberKeys } from "./maps.ts";
import { kindsOf, sortSamples, valuesByKey } from "./samples.ts";
import { numberSchema, textSchema } from "./scalars.ts";
import { treeOf } from "./trees.ts";
import { variantsOf } from "./variants.ts";

export interface InferOptions {
	readonly title?: string;
	/** Places (`*` is any index or key) that get no `enum`, such as those that refer to records. */
	readonly isOpen?: (place: Path) => boolean;
}

/** Where in a record the inference has got to. */
interface Site {
	readonly place: Path;
	readonly isOpen: (place: Path) => boolean;
	readonly definitions: Map<string, Json>;
	/** The definition that covers the objects here, down to `depth`: under a key, or in the list there. */
	readonly node?: { readonly ref: string; readonly depth: number };
}

/** Deeper than this, anything goes: a schema nests twice as deep as its values. */
const DEEPEST = 24;

/**
 * A draft-07 schema for one record, which every one of `values` passes. Literals serve better than
 * plain JSON, since `1.0` then makes a field a number and not an integer.
 */
export function inferSchema(values: readonly Literal[], options: InferOptions = {}): JsonObject {
	const { title, isOpen = () => false } = options;
	const definitions = new Map<string, Json>();
	const schema = schemaAt(values, { place: [], isOpen, definitions });
	return {
		$schema: "http://json-schema.org/draft-07/schema#",
		...(title !== undefined && { title }),
		...(values.length === 0 ? { type: "object" } : schema),
		...(definitions.size > 0 && { definitions: Object.fromEntries(definitions) }),
	};
}

function schemaAt(values: readonly Literal[], site: Site): JsonObject {
	if (site.place.length > DEEPEST) return {};
	const { objects, lists, texts, numbers, hasBoolean, hasNull } = sortSamples(values);
	const mayList = texts.length > 0 && kindsOf(values).size === 1 && !site.isOpen(site.place);
	const branches = [
		objects.length > 0 && objectsSchema(objects, site),
		lists.length > 0 && listSchema(lists, site),
		texts.length > 0 && textSchema(texts, keyOf(site), mayList),
		numbers.length > 0 && numberSchema(numbers),
		hasBoolean && { type: "boolean" },
	].filter((branch) => branch !== false);
	// Nothing but null says nothing of what belongs here.
	return branches.length === 0 ? {} : unionOf(branches, hasNull);
}

function unionOf(branches: readonly JsonObject[], hasNull: boolean): JsonObject {
	const all = hasNull ? [...branches, { type: "null" }] : branches;
	const [only] = branches;
	if (only && all.length === 1) return only;
	const types = all.flatMap(({ type }) => type ?? []);
	if (only?.type !== undefined && branches.length === 1) {
		const choices = Array.isArray(only.enum) && { enum: [...only.enum, null] };
		return { ...only, type: types, ...choices };
	}
	const areBare = all.every((branch) => Object.keys(branch).join() === "type");
	return areBare ? { type: types } : { anyOf: all };
}

function listSchema(lists: readonly (readonly Literal[])[], site: Site): JsonObject {
	const inside = { ...site, place: [...site.place, "*"] };
	const slots = slotsOf(lists);
	if (slots) {
		const items = slots.map((values) => schemaAt(values, inside));
		return { type: "array", items, minItems: slots.length, maxItems: slots.length };
	}
	const items = lists.flat();
	return { type: "array", ...(items.length > 0 && { items: schemaAt(items, inside) }) };
}

/** For lists such as `["gold", 5]`, where each position has a kind of its own: the values at each. */
function slotsOf(lists: readonly (readonly Literal[])[]): Literal[][] | undefined {
	const [first = []] = lists;
	if (lists.length < 3 || lists.some(({ length }) => length !== first.length)) return undefined;
	if (kindsOf(first).size < 2) return undefined;
	const slots = first.map((_, i) => lists.map((list) => list[i] ?? null));
	return slots.every((values) => kindsOf(values).size === 1) ? slots : undefined;
}

function objectsSchema(objects: readonly LiteralMap[], site: Site): JsonObject {
	if (site.node && site.place.length <= site.node.depth) return { $ref: site.node.ref };
	const isRecord = site.place.length === 0;
	const tree = treeOf(objects);
	if (tree) {
		const name = freeName(site);
		const node = { ref: `#/definitions/${name}`, depth: site.place.length + 2 };
		site.definitions.set(name, {});
		const nodeAt = (key: string) => (tree.branches.has(key) ? node : undefined);
		// A record has fields, such as its id, that the nodes below it lack.
		const nodes = isRecord ? tree.nodes.slice(objects.length) : tree.nodes;
		site.definitions.set(name, fieldsSchema(nodes, site, nodeAt));
		return isRecord ? fieldsSchema(objects, site, nodeAt) : { $ref: node.ref };
	}
	if (areMaps(objects)) return mapSchema(objects, site);
	// Records stay one shape, so that they make one table.
	const variants = isRecord ? undefined : variantsOf(objects);
	if (!variants) return fieldsSchema(objects, site);
	const oneOf = [...variants.byName].map(([name, group]) =>
		fieldsSchema(group, site, undefined, new Map([[variants.tag, { const: name }]])),
	);
	return { oneOf };
}

function mapSchema(maps: readonly LiteralMap[], site: Site): JsonObject {
	const values = maps.flatMap((map) => [...map.values()]);
	const inside = { ...site, place: [...site.place, "*"], node: undefined };
	return {
		type: "object",
		...(hasNumberKeys(maps) && { propertyNames: { pattern: "^-?\\d+$" } }),
		additionalProperties: schemaAt(values, inside),
	};
}

function fieldsSchema(
	objects: readonly LiteralMap[],
	site: Site,
	nodeAt?: (key: string) => Site["node"],
	known?: ReadonlyMap<string, JsonObject>,
): JsonObject {
	const fields = [...valuesByKey(objects)];
	const required = fields.filter(([, { length }]) => length === objects.length).map(([key]) => key);
	const properties = fields.map(([key, values]) => {
		const inside = { ...site, place: [...site.place, key], node: nodeAt?.(key) };
		return [key, known?.get(key) ?? schemaAt(values, inside)] as const;
	});
	return {
		type: "object",
		...(required.length > 0 && { required }),
		...(fields.length > 0 && { properties: Object.fromEntries(properties) }),
	};
}

function keyOf({ place }: Site): string {
	return String(place.findLast((step) => step !== "*") ?? "");
}

function freeName({ definitions }: Site): string {
	return definitions.size === 0 ? "node" : `node${definitions.size + 1}`;
}
