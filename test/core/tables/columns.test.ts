import { expect, test } from "vitest";
import { NumberText } from "../../../core/json/literal.ts";
import { textOfCell, valueOfCell } from "../../../core/tables/cell-text.ts";
import { columnsOf } from "../../../core/tables/columns.ts";
import { objectOf, rowsOf, shop } from "./tables.ts";

const columns = (project) => columnsOf(project, project.collections.get("items"));
const names = (project) => columns(project).map(({ name }) => name);
const columnFor = (schema) => columns(shop([], objectOf({ it: schema })))[1];

test("the id leads, then the marks in use, the schema's fields, and any others", () => {
	const schema = {
		properties: { hp: { type: "number" }, id: {}, at: { properties: { x: {}, y: {} } } },
	};
	const records = [
		{ id: "a", extra: { deep: 1 } },
		{ id: "b", $extends: "a" },
	];
	expect(names(shop(records, schema))).toEqual([
		"id",
		"$extends",
		"hp",
		"at.x",
		"at.y",
		"extra.deep",
	]);
});

test("a column carries what the schema and muster.json say of its place", () => {
	const schema = objectOf({
		attack: {
			properties: {
				maxRange: { type: "integer", minimum: 1, "x-unit": "m" },
				ammo: { type: "string" },
			},
			required: ["maxRange"],
		},
	});
	const [, range, ammo] = columns(shop([], schema, { refs: { "/attack/ammo": "items" } }));
	expect(range).toMatchObject({
		path: ["attack", "maxRange"],
		labels: ["Attack", "Max range"],
		types: ["integer"],
		field: { kind: "number", minimum: 1, unit: "m", required: true },
	});
	expect(ammo.field).toMatchObject({ kind: "text", required: false, reference: { to: ["items"] } });
});

test("keys that hold dots get names of their own", () => {
	const record = { id: "a", "a.b": 1, a: { b: 2 }, "": 3, "c\\": { d: 4 } };
	expect(names(shop([record], {}))).toEqual(["id", "a\\.b", "a.b", '""', "c\\\\.d"]);
});

test("a small map spreads over columns, and a large one takes one cell", () => {
	const schema = objectOf({ stats: { type: "object", additionalProperties: { type: "integer" } } });
	const many = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`k${i}`, i]));
	expect(names(shop([{ id: "a", stats: { str: 1, dex: 2 } }], schema))).toEqual([
		"id",
		"stats.str",
		"stats.dex",
	]);
	expect(names(shop([{ id: "a", stats: many }], schema))).toEqual(["id", "stats"]);
});

test("every branch of a union and of a conditional has its columns", () => {
	const branch = (kind, more) => objectOf({ kind: { const: kind }, ...more });
	const conditional = JSON.parse(
		'{ "if": { "required": ["range"] }, "then": { "properties": { "ammo": { "type": "integer" } } } }',
	);
	const schema = {
		oneOf: [
			{ ...branch("bow", { range: { type: "number" }, size: { type: "string" } }), ...conditional },
			branch("axe", { size: { type: "integer" } }),
		],
	};
	const [, kind, ...others] = columns(shop([], schema));
	expect(kind.field.choices.map(({ value }) => value)).toEqual(["bow", "axe"]);
	expect(others.map(({ name, types }) => `${name} ${types}`)).toEqual([
		"range number",
		"size string,integer",
		"ammo integer",
	]);
});

test("recursion, and a union of a number and an object, are JSON in one cell", () => {
	const schema = objectOf({
		next: { $ref: "#" },
		weight: { oneOf: [{ type: "number" }, objectOf({})] },
	});
	expect(rowsOf(shop([{ id: "a", next: { id: "b" }, weight: { id: "c" } }], schema))).toEqual([
		["id", "next", "weight"],
		["a", '{"id":"b"}', '{"id":"c"}'],
	]);
});

test("ids by key and by several properties, and records that are not objects", () => {
	expect(rowsOf(shop({ a: [1], b: 2 }, {}, { id: "$key" }))).toEqual([
		["id", "value"],
		["a", "[1]"],
		["b", "2"],
	]);
	expect(rowsOf(shop({ a: { id: 5 } }, {}, { id: "$key" }))).toEqual([
		["$id", "id"],
		["a", "5"],
	]);
	expect(names(shop([{ hp: 1, kind: "a", tier: 2 }], {}, { id: ["kind", "tier"] }))).toEqual([
		"kind",
		"tier",
		"hp",
	]);
});

test("only a sheet has a column for an object that is somewhere empty or null", () => {
	const project = shop(
		[
			{ id: "a", at: { x: 1 } },
			{ id: "b", at: {} },
			{ id: "c", at: null },
		],
		{},
	);
	expect(names(project)).toEqual(["id", "at.x"]);
	expect(rowsOf(project)).toEqual([
		["id", "at", "at.x"],
		["a", "", "1"],
		["b", "{}", ""],
		["c", "null", ""],
	]);
});

const number = (text) => new NumberText(text);

test.each([
	[{ type: "string" }, "007", "007"],
	[{ type: "string" }, "1-2", "1-2"],
	[{ type: "string" }, "null", "null"],
	[{ type: "string" }, " padded ", " padded "],
	[{ type: "string" }, '"Halt!"', '"Halt!"'],
	[{ type: "string" }, '""', ""],
	[{ type: "string" }, " ", undefined],
	[{ type: ["string", "null"] }, "null", null],
	[{ type: ["string", "null"] }, '"null"', "null"],
	[{ type: ["string", "integer"] }, "12", number("12")],
	[{ type: ["string", "integer"] }, "007", "007"],
	[{ type: "integer" }, "12.00", number("12")],
	[{ type: "integer" }, "110.00000000000001", number("110")],
	[{ type: "string" }, '"008"', "008"],
	[{ type: "integer" }, "1,500", number("1500")],
	[{ type: "integer" }, "9007199254740993", number("9007199254740993")],
	[{ type: "number" }, " 1,5 ", number("1.5")],
	[{ type: "number" }, "1 234,5", number("1234.5")],
	[{ type: "number" }, "7%", number("0.07")],
	[{ type: "number", "x-unit": "%" }, "7%", number("7")],
	[{ type: "boolean" }, "TRUE", true],
	[{ type: "boolean" }, "FALSCH", false],
	[{ enum: ["long-range", "melee"] }, "Long Range", "long-range"],
	[
		{
			oneOf: [
				{ const: 1, title: "Easy" },
				{ const: 2, title: "Hard" },
			],
		},
		"hard",
		2,
	],
	[{ type: "array" }, '["a", 1.0]', ["a", number("1.0")]],
])("under %j, the cell %j is %j", (schema, text, value) => {
	expect(valueOfCell(columnFor(schema), text)).toEqual({ ok: true, value });
});

test.each([
	[{ type: "integer" }, "1.5", "It must be a whole number, but is '1.5'."],
	[{ type: "number" }, "1,500", "could be 1500 or 1.5"],
	[{ type: "integer" }, "95%", "could be 95 or 0.95"],
	[{ type: "boolean" }, "maybe", "must be true or false"],
	[{ type: "array" }, "a, b", "Write a list as JSON"],
	[{ type: "array" }, "[“a”]", "quotes are curly"],
	[{ type: "array" }, "{}", "must be a list"],
])("under %j, the cell %j is refused", (schema, text, words) => {
	expect(valueOfCell(columnFor(schema), text).message).toContain(words);
});

test("text is in quotes only where it would be read as something else", () => {
	const column = columnFor({ type: ["string", "number"] });
	const texts = ["sword", "12", "", "a\r\nb", "a\nb"].map((text) => textOfCell(column, text));
	expect(texts).toEqual(["sword", '"12"', '""', '"a\\r\\nb"', "a\nb"]);
});
