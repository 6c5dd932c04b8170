import { describe, expect, test } from "vitest";
import { describeValue, loadSchemas } from "../../../core/schema/index.ts";
import { BUILT_IN_SCHEMAS } from "../../../schemas/index.ts";
import { faultsIn, object, schemaOf, told } from "./load.ts";

/** The field for a property with this schema and value. */
function field(schema, value = undefined) {
	return describeValue(
		schemaOf(object({ maxHP: schema })),
		value === undefined ? {} : { maxHP: value },
	).fields[0];
}

test("a field has the label, help, unit and limits of its schema", () => {
	const $defs = { time: { type: "number", minimum: 0, "x-unit": "seconds", description: "Long." } };
	const cooldown = { $ref: "#/$defs/time", title: "Wait", maximum: 9, multipleOf: 0.5, default: 2 };
	const schema = schemaOf(object({ cooldown }, { $defs, required: ["cooldown"] }));
	expect(describeValue(schema, {}).fields).toEqual([
		{
			path: ["cooldown"],
			label: "Wait",
			description: "Long.",
			unit: "seconds",
			editor: undefined,
			required: true,
			nullable: false,
			default: 2,
			blank: 2,
			reference: undefined,
			union: undefined,
			kind: "number",
			integer: false,
			minimum: 0,
			maximum: 9,
			step: 0.5,
		},
	]);
	expect(field({}).label).toBe("Max HP");
});

test("an excluded end moves in by a step, where there is one", () => {
	const ends = { exclusiveMinimum: 0, exclusiveMaximum: 3 };
	expect(field({ type: "integer", ...ends })).toMatchObject({ minimum: 1, maximum: 2 });
	expect(field({ multipleOf: 0.1, ...ends })).toMatchObject({ minimum: 0.1, maximum: 2.9 });
});

test("where the schema is silent the value decides, and where it speaks a wrong value does not", () => {
	expect([1, "a", true, [], {}, null].map((value) => field({}, value).kind)).toEqual([
		"number",
		"text",
		"boolean",
		"list",
		"object",
		"json",
	]);
	expect(field({ type: "array" }, "oops")).toMatchObject({ kind: "list", items: [] });
});

test("an object lists the schema's fields, then the value's others", () => {
	const described = field(object({ b: {}, a: {} }, { additionalProperties: { type: "number" } }), {
		z: 1,
		a: 1,
	});
	expect(described.fields.map(({ label }) => label)).toEqual(["B", "A", "z"]);
	expect(described).toMatchObject({ extraKeys: ["z"], newEntry: 0 });
	expect(field(object({ a: {} }))).toMatchObject({
		kind: "object",
		fields: [],
		newEntry: undefined,
	});
});

test("a list offers a new element only while there is room", () => {
	const pair = {
		items: [{ title: "Item" }, { type: "integer", minimum: 1 }],
		additionalItems: false,
	};
	expect(field(pair, ["a"])).toMatchObject({ items: [{ label: "Item" }], newItem: 1 });
	expect(field(pair, ["a", 1]).newItem).toBeUndefined();
	expect(field({ type: "array", maxItems: 1, minItems: 1 }, [1])).toMatchObject({
		newItem: undefined,
		minItems: 1,
	});
});

test("the project's refs win over x-ref", () => {
	const schema = schemaOf({ items: { "x-ref": "items" } });
	const target = { to: ["weapons"], by: undefined, keys: false, none: [] };
	expect(describeValue(schema, ["a"]).items[0].reference.to).toEqual(["items"]);
	expect(describeValue(schema, ["a"], [{ place: ["*"], target }]).items[0].reference).toBe(target);
});

describe("a union", () => {
	const heal = object(
		{ kind: { const: "heal" }, amount: { type: "number" } },
		{ required: ["amount"] },
	);
	const dash = object({ kind: { const: "dash" }, distance: { type: "number" } });

	test("lists its forms, each with a value to start from, and describes the one taken", () => {
		const described = field(
			{ oneOf: [{ type: "boolean" }, { anyOf: [heal, dash] }] },
			{ kind: "dash", distance: "x" },
		);
		expect(described.union).toEqual({
			branches: [
				{ label: "True or false", blank: false },
				{ label: "Heal", blank: { kind: "heal", amount: 0 } },
				{ label: "Dash", blank: { kind: "dash" }, kept: ["kind", "distance"] },
			],
			chosen: 2,
			tag: "kind",
		});
		expect(described.fields.map(({ label }) => label)).toEqual(["Kind", "Distance"]);
	});

	test("with null is a nullable field", () => {
		const expected = { kind: "text", nullable: true, union: undefined };
		expect(field({ anyOf: [{ type: "null" }, { type: "string" }] }, null)).toMatchObject(expected);
		expect(field({ type: ["string", "null"] }, null)).toMatchObject(expected);
	});

	test("of constants is a choice", () => {
		const levels = { oneOf: [{ const: 1, title: "Easy", description: "Gentle." }, { const: 2 }] };
		expect(field(levels, 2)).toMatchObject({
			union: undefined,
			choices: [
				{ value: 1, label: "Easy", description: "Gentle." },
				{ value: 2, label: "2" },
			],
		});
	});

	test("that only says which keys are required is no choice of forms", () => {
		const drop = object(
			{ item: {}, table: {} },
			{ oneOf: [{ required: ["item"] }, { required: ["table"] }] },
		);
		expect(field(drop, { table: 1 })).toMatchObject({ union: undefined, fields: { length: 2 } });
	});
});

describe("a value to start from", () => {
	test.each([
		[{ type: "number", exclusiveMinimum: 0, maximum: 0.5 }, 0.25],
		[{ type: "number", exclusiveMinimum: 0 }, 1],
		[{ type: "integer", maximum: -2.5 }, -3],
		[{ minimum: 0.25, multipleOf: 0.1 }, 0.3],
		[{ type: "array", minItems: 2, items: { enum: [null, "a"] } }, ["a", "a"]],
		[object({ a: { type: "boolean" }, b: {} }, { required: ["a"] }), { a: false }],
	])("for %j is the plainest that is valid", (schema, blank) => {
		expect(field(schema).blank).toEqual(blank);
		expect(faultsIn(schemaOf(schema), blank)).toEqual([]);
	});

	test("is finite for a schema that requires itself, or a vast list", () => {
		const endless = object({ next: { $ref: "#" } }, { required: ["next"] });
		expect(JSON.stringify(describeValue(schemaOf(endless), {}).blank).length).toBeLessThan(50);
		expect(field({ type: "array", minItems: 1e9 }).blank).toHaveLength(1000);
	});

	test("for a built-in schema lacks only the text that a designer must type", () => {
		const library = loadSchemas(new Map());
		const faults = BUILT_IN_SCHEMAS.flatMap(({ $id }) => {
			const schema = library.schema($id);
			return told(faultsIn(schema, describeValue(schema, null).blank));
		});
		expect(faults.filter((fault) => !/must not be empty\.$|but is ''\.$/.test(fault))).toEqual([]);
	});
});
