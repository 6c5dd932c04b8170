import { describe, expect, test } from "vitest";
import { toPointer } from "../../../core/json/pointer.ts";
import {
	annotatedIn,
	builtInsIn,
	defaultsFor,
	recordSchemaOf,
	referencesIn,
} from "../../../core/schema/index.ts";
import { DRAFT_2020, object, schemaOf, verdicts } from "./load.ts";

const byPointer = (found, pick) =>
	Object.fromEntries(found.map((one) => [toPointer(one.path), pick(one)]));
const defaults = (document, value) =>
	byPointer(defaultsFor(schemaOf(document), value), (one) => one.value);
const references = (document, value) =>
	referencesIn(schemaOf(document), value).map(
		({ path, target }) => `${toPointer(path)} ${target.to}`,
	);
const tagged = (kind, fields) => object({ kind: { const: kind }, ...fields });

describe("defaults", () => {
	test("are given for absent properties only, wherever the value has an object", () => {
		const effect = object({ turns: { default: -1 }, note: { default: null } });
		expect(
			defaults(object({ effects: { items: effect }, main: effect }), {
				effects: [{ turns: null }],
			}),
		).toEqual({
			"/effects/0/note": null,
		});
	});

	test("beside a $ref win, come filled in, and say where they are written", () => {
		const others = {
			"look.json": object({ size: { default: 1 }, tint: { default: "red" } }, { default: {} }),
		};
		const schema = schemaOf(
			object({ look: { $ref: "look.json", default: { tint: "blue" } } }),
			others,
		);
		expect(defaultsFor(schema, {})).toEqual([
			{
				path: ["look"],
				value: { tint: "blue", size: 1 },
				origins: [
					{ inside: [], file: "main.json", path: ["properties", "look", "default"] },
					{ inside: ["size"], file: "look.json", path: ["properties", "size", "default"] },
				],
			},
		]);
	});

	test("come from the branch that the value takes", () => {
		const skill = {
			oneOf: [
				tagged("heal", { amount: { default: 1 } }),
				tagged("dash", { distance: { default: 2 } }),
			],
		};
		expect(defaults(skill, { kind: "dash" })).toEqual({ "/distance": 2 });
	});

	test("that would contain themselves stop", () => {
		const self = { $ref: "#", default: {} };
		expect(
			defaults(object({ left: self, right: self, hp: { default: 1 } }), { right: 0, hp: 0 }),
		).toEqual({
			"/left": { hp: 1 },
		});
	});

	test("treat __proto__ as a key", () => {
		const inner = object(Object.fromEntries([["__proto__", { default: 1 }]]), { default: {} });
		expect(JSON.stringify(defaults(object({ inner }), {}))).toBe('{"/inner":{"__proto__":1}}');
	});
});

describe("references", () => {
	const item = { type: "string", "x-ref": "items" };

	test("are found in lists, tuples and maps", () => {
		const document = object(
			{ pair: { items: [{}, item], additionalItems: { "x-ref": "units" } } },
			{ patternProperties: { "^slot": item }, additionalProperties: { "x-ref": "maps" } },
		);
		expect(references(document, { pair: [1, "a", "b"], slot1: "c", other: "d" })).toEqual([
			"/pair/1 items",
			"/pair/2 units",
			"/slot1 items",
			"/other maps",
		]);
	});

	test("follow the branch that the value takes, or nearly does", () => {
		const reward = {
			oneOf: [tagged("item", { id: item }), tagged("unit", { id: { "x-ref": "units" } })],
		};
		expect(
			references({ items: reward }, [
				{ kind: "unit", id: "a" },
				{ kind: "item", id: "b", typo: 1 },
			]),
		).toEqual(["/0/id units", "/1/id items"]);
	});

	test("leave out a value that another branch lists", () => {
		const slot = { anyOf: [item, { const: "empty" }, { type: "number" }] };
		expect(references({ items: slot }, ["empty", "sword", 3])).toEqual(["/1 items"]);
	});

	test("follow if, dependencies and unevaluatedProperties", () => {
		const document = {
			$schema: DRAFT_2020,
			if: { required: ["free"] },
			else: { properties: { price: item } },
			dependentSchemas: { free: { properties: { free: {}, price: { "x-ref": "gifts" } } } },
			unevaluatedProperties: { "x-ref": "rest" },
		};
		expect(references(document, { price: "a", b: "c" })).toEqual(["/price items", "/b rest"]);
		expect(references(document, { price: "a", free: true })).toEqual(["/price gifts"]);
	});

	test("under propertyNames are an object's keys", () => {
		expect(referencesIn(schemaOf({ propertyNames: item }), { sword: 1 })).toMatchObject([
			{ path: [], target: { to: ["items"], keys: true } },
		]);
	});

	test("are found once however many schemas lead there", () => {
		const half = { properties: { next: { $ref: "#" }, item } };
		const deep = Array.from({ length: 100 }).reduce((next) => ({ next }), { item: "a" });
		expect(references({ allOf: [half, half] }, deep)).toEqual([
			`${"/next".repeat(100)}/item items`,
		]);
	});

	test("are not looked for where the schema has none", () => {
		const untouchable = new Proxy(
			{},
			{
				ownKeys: expect.unreachable,
				get: expect.unreachable,
				getOwnPropertyDescriptor: expect.unreachable,
			},
		);
		const stats = { anyOf: [object({ a: {} }), object({ b: {} })] };
		expect(references(object({ item, stats }), { item: "a", stats: untouchable })).toEqual([
			"/item items",
		]);
		expect(references(stats, untouchable)).toEqual([]);
	});
});

test("built-in schemas are found inside a studio's own", () => {
	const schema = schemaOf(object({ growth: { items: { $ref: "muster:curve" } } }));
	expect(builtInsIn(schema, { growth: [{}] })).toEqual([
		{ id: "muster:curve", path: ["growth", 0] },
	]);
});

test("an annotation counts from any branch that the value fits", () => {
	const schema = schemaOf({
		anyOf: [{ properties: { a: {}, b: {} } }, { properties: { a: { "x-only": ["server"] } } }],
	});
	expect(annotatedIn(schema, { a: 1, b: 1 }, "x-only")).toEqual([
		{ path: ["a"], annotation: ["server"] },
	]);
});

describe("the schema of a file's records", () => {
	const text = { type: "string" };

	test.each([
		[{ type: "array", items: text }, ["*"]],
		[
			{
				properties: { $schema: {} },
				patternProperties: { "^a": text },
				additionalProperties: false,
			},
			["*"],
		],
		[
			object(
				{ enemies: { $ref: "#/$defs/all" } },
				{ $defs: { all: { additionalProperties: text } } },
			),
			["enemies", "*"],
		],
		[{ oneOf: [{ type: "null" }, { type: "array", items: text }] }, ["*"]],
		[
			{
				allOf: [{ items: { type: ["string", "number"] } }, { items: { type: ["string", "null"] } }],
			},
			["*"],
		],
		[{ items: [{}, { items: text }] }, ["1", "*"]],
		[text, []],
	])("is found in %j", (document, records) => {
		expect(verdicts(recordSchemaOf(schemaOf(document), records), "a", 1, null)).toEqual([
			true,
			false,
			false,
		]);
	});

	test("allows anything where the file's schema is silent", () => {
		expect(verdicts(recordSchemaOf(schemaOf({ type: "array" }), ["*"]), "a", 1)).toEqual([
			true,
			true,
		]);
	});
});
