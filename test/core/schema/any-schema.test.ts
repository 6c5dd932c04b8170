import { describe, expect, test } from "vitest";
import { EDITOR_SHAPES } from "../../../core/schema/editors/editor-shapes.ts";
import { describeValue, loadSchemas } from "../../../core/schema/index.ts";
import { compileProject, summary } from "../projects.ts";

const $schema = "https://json-schema.org/draft/2020-12/schema";
const number = { type: "number" };
const text = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const list = (items, more = {}) => ({ type: "array", items, ...more });

function described(schema, value, refs = []) {
	const library = loadSchemas(new Map([["s.json", { $schema, ...schema }]]));
	return describeValue(library.schema("s.json"), value, refs);
}
const keysOf = ({ fields }) => fields.map(({ path }) => path.at(-1));
const fieldOf = ({ fields }, key) => fields.find(({ path }) => path.at(-1) === key);

describe("a condition", () => {
	const flying = { required: ["flies"], properties: { flies: { const: true } } };
	const when = (fork, schema) => ({ if: flying, [fork]: schema });
	const base = { flies: { type: "boolean" }, name: text };

	test("brings its fields just under the one that decides it, and leaves a value asleep", () => {
		const schema = object(base, when("then", object({ topHeight: { type: "integer" } })));
		expect(keysOf(described(schema, { flies: true }))).toEqual(["flies", "topHeight", "name"]);
		expect(keysOf(described(schema, {}))).toEqual(["flies", "name"]);
		const landed = described(schema, { flies: false, topHeight: 3 });
		expect(landed.extraKeys).toEqual([]);
		expect(landed.fields[1]).toMatchObject({ label: "Top height", integer: true, dormant: true });
	});

	test.each([
		{ properties: { height: false } },
		{ not: { required: ["height"] } },
		{ not: { anyOf: [{ required: ["height"] }, { required: ["wings"] }] } },
	])("that rules a field out by %j hides it only while it has no value", (otherwise) => {
		const schema = object({ ...base, height: number }, when("else", otherwise));
		expect(keysOf(described(schema, { flies: true }))).toContain("height");
		expect(keysOf(described(schema, {}))).not.toContain("height");
		expect(fieldOf(described(schema, { height: 3 }), "height")).toMatchObject({
			kind: "number",
			dormant: true,
		});
	});

	test("on a key's presence adds fields and makes them required", () => {
		const schema = object(
			{ mana: number, regen: number },
			{
				dependentRequired: { mana: ["regen"] },
				dependentSchemas: { mana: object({ school: text }) },
			},
		);
		const shape = (value) =>
			described(schema, value).fields.map(({ label, required }) => label + (required ? "*" : ""));
		expect(shape({})).toEqual(["Mana", "Regen"]);
		expect(shape({ mana: 1 })).toEqual(["Mana", "School", "Regen*"]);
	});
});

test("each form of an untagged union starts from a value that is taken for that form", () => {
	const closed = (key) => object({ [key]: number }, { additionalProperties: false });
	const schema = { anyOf: [closed("gems"), closed("gold"), list(text), list(number)] };
	const { branches } = described(schema, {}).union;
	expect(branches.map(({ blank }) => described(schema, blank).union.chosen)).toEqual([0, 1, 2, 3]);
	expect(new Set(branches.map(({ label }) => label)).size).toBe(4);
});

test("a form keeps the values that fit it, and those that no form knows", () => {
	const form = (kind, size) => object({ kind: { const: kind }, name: text, size, [kind]: number });
	const schema = { oneOf: [form("cave", number), form("nest", text)] };
	const { union } = described(schema, { kind: "cave", name: "Den", size: 2, cave: 1, memo: "!" });
	expect(union.tag).toBe("kind");
	expect(union.branches[1].kept).toEqual(["name", "memo"]);
});

test("a tuple is made whole, and invites nothing past its end", () => {
	const pair = { type: "array", prefixItems: [text, number] };
	expect(described(pair, ["a", 1])).toMatchObject({ blank: ["", 0], newItem: undefined });
	expect(described({ ...pair, items: text }, ["a", 1]).newItem).toBe("");
});

test("an object whose default is null can still be added", () => {
	const mount = { ...object({ name: text }, { required: ["name"] }), type: ["object", "null"] };
	expect(described({ ...mount, default: null }, null).blank).toEqual({ name: "" });
});

test("what is said of a list holds for its items, and read-only for all within", () => {
	const marked = list(text, { "x-ref": "items", "x-asset": "./art/", readOnly: true });
	expect(described(marked, ["a"]).items[0]).toMatchObject({
		reference: { to: ["items"] },
		asset: "art",
		readOnly: true,
	});
});

describe("x-editor", () => {
	const problemsOf = (field) =>
		compileProject(
			{ things: { files: "t.json", recordSchema: "s.json" } },
			{ "s.json": { $schema, ...object({ field }) }, "t.json": { id: "t" } },
		);

	test("knows every visual editor", () => {
		const folders = Object.keys(import.meta.glob("../../../renderer/editors/*/index.ts"));
		expect(folders.length).toBeGreaterThan(0);
		for (const path of folders) expect([...EDITOR_SHAPES.keys()]).toContain(path.split("/").at(-2));
	});

	test("that is unknown is a warning in the schema, with a fix", () => {
		const compiled = problemsOf({ ...text, "x-editor": "colour" });
		expect(summary(compiled)).toEqual(["warning bad-schema s.json /properties/field/x-editor"]);
		expect(compiled.problems[0].fix).toEqual({ kind: "set", value: "color" });
	});

	test.each([
		["curve", text, "a"],
		["curve", list(object({ at: number, name: text })), []],
		["range", object({ min: number, max: number, mean: number }), {}],
		["range", list(number), []],
		["dice", { type: "integer" }, 1],
		["image", number, 1],
	])("%s on %j is a warning, and the field keeps its usual control", (editor, shape, value) => {
		const field = { ...shape, "x-editor": editor };
		expect(problemsOf(field).problems).toMatchObject([
			{ severity: "warning", message: expect.stringContaining(`The ${editor} editor needs`) },
		]);
		expect(described(field, value).editor).toBeUndefined();
	});

	test.each([
		["dice", { anyOf: [{ type: "integer" }, text] }, 3],
		["curve", { oneOf: [number, list(number)] }, [1]],
		["range", list(number, { maxItems: 2 }), [1, 2]],
		["range", object({ Max: number, Min: number }), {}],
		["image", list(text), []],
	])("%s fits %j", (editor, shape, value) => {
		const field = { ...shape, "x-editor": editor };
		expect(problemsOf(field).problems).toEqual([]);
		expect(described(field, value).editor).toBe(editor);
	});
});
