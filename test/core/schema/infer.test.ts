import fc from "fast-check";
import { expect, test } from "vitest";
import { parseLiteral } from "../../../core/json/parse.ts";
import { inferSchema } from "../../../core/schema/infer/infer-schema.ts";
import { faultsIn, schemaOf } from "./load.ts";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** The schema of a field that held these values, each of which must pass it. */
function field(values, key = "field", options = {}) {
	const records = values.map((value, id) => ({ id, [key]: value }));
	const inferred = inferSchema(records, options);
	const schema = schemaOf(inferred);
	expect(records.flatMap((record) => faultsIn(schema, record))).toEqual([]);
	return inferred.properties[key];
}

test("only what every record has is required", () => {
	expect(
		inferSchema(
			[
				{ id: "a", hp: 1 },
				{ id: "b", speed: 0.5 },
			],
			{ title: "Unit" },
		),
	).toEqual({
		$schema: "http://json-schema.org/draft-07/schema#",
		title: "Unit",
		type: "object",
		required: ["id"],
		properties: { id: { type: "string" }, hp: { type: "integer" }, speed: { type: "number" } },
	});
});

test("1.0 is a number, and an integer past 2^53 is an integer", () => {
	const { properties } = inferSchema([parseLiteral('{"a": 1.0, "b": 9007199254740993}').value]);
	expect(properties).toEqual({ a: { type: "number" }, b: { type: "integer" } });
});

test.each([
	[[1, null], { type: ["integer", "null"] }],
	[[null], {}],
	[["a", 1.5, true], { type: ["string", "number", "boolean"] }],
	[[[], []], { type: "array" }],
	[[[1], []], { type: "array", items: { type: "integer" } }],
	[["a", ["b"]], { anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }] }],
	[["#ff0000", "#00FF0080"], { type: "string", "x-editor": "color" }],
	[["#123", "#456"], { type: "string" }],
])("%j gives %j", (values, schema) => expect(field(values)).toEqual(schema));

test("lists whose positions differ in kind are tuples", () => {
	expect(field(times(3, (i) => ["gold", i])).items).toEqual([
		{ type: "string" },
		{ type: "integer" },
	]);
});

test("an enum takes a few words, each used again and again", () => {
	const rarities = times(30, (i) => ["common", "rare", "epic"][i % 3]);
	expect(field(rarities).enum).toEqual(["common", "rare", "epic"]);
	expect(field([...rarities, null]).enum).toEqual(["common", "rare", "epic", null]);
	expect(field(rarities.slice(0, 9)).enum).toBeUndefined();
	expect(field([...rarities, "unique"]).enum).toBeUndefined();
	expect(field(rarities, "iconName").enum).toBeUndefined();
	expect(field(rarities, "field", { isOpen: ([key]) => key === "field" }).enum).toBeUndefined();
});

test("keys that are data make a map, and keys that recur make an object", () => {
	const isMap = (values) => "additionalProperties" in field(values);
	expect(isMap([{ 585: true }, { 590: true }])).toBe(true);
	expect(isMap(times(8, (i) => ({ [`ore${i}`]: 1, [`gem${i}`]: 2 })))).toBe(true);
	expect(isMap([{ "menu.start": "Go", "menu.quit": "Quit", "hud.hp": "HP" }])).toBe(true);
	expect(isMap(times(8, () => ({ strength: 1, agility: 2, wit: 3 })))).toBe(false);
	expect(isMap([{ volume: 1, name: "a", fullscreen: true }])).toBe(false);
});

test("objects whose type decides their keys are a union", () => {
	const effects = times(6, (i) =>
		i % 2 ? { type: "heal", amount: i } : { type: "stun", turns: i },
	);
	expect(field(effects).oneOf.map(({ required }) => required)).toEqual([
		["type", "turns"],
		["type", "amount"],
	]);
});

test("a tree is one definition, so that it may grow deeper than any seen", () => {
	const line = (depth) => ({ say: "Hi", replies: depth === 0 ? [] : [line(depth - 1)] });
	const schema = schemaOf(inferSchema([{ id: "a", talk: line(2) }]));
	expect(faultsIn(schema, { id: "b", talk: line(9) })).toEqual([]);
	const wrong = {
		say: "",
		replies: [{ say: "", replies: [{ say: "", replies: [{ say: 1, replies: [] }] }] }],
	};
	expect(faultsIn(schema, { id: "b", talk: wrong })).toHaveLength(1);
});

test("every value passes the schema that was inferred from it", () => {
	const key = fc.constantFrom(
		"id",
		"type",
		"next",
		"a",
		"1",
		"a b",
		"__proto__",
		"constructor",
		"$ref",
	);
	const { value } = fc.letrec((tie) => ({
		value: fc.oneof(
			{ maxDepth: 4 },
			fc.constantFrom(null, true, 1, 2.5, "heal", "stun", "#ff0000"),
			fc.array(tie("value"), { maxLength: 3 }),
			fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
		),
	}));
	const passes = (values) => {
		const schema = schemaOf(inferSchema(values));
		expect(values.flatMap((each) => faultsIn(schema, each))).toEqual([]);
	};
	fc.assert(fc.property(fc.array(value, { minLength: 1, maxLength: 12 }), passes), { numRuns: 80 });
});
