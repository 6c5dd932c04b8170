import { describe, expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { addedErrors } from "../../../core/edit/added-errors.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { removeAt, setAt } from "../../../core/edit/edit-record.ts";
import { parseLiteral } from "../../../core/json/parse.ts";
import { parseAddress } from "../../../core/project/address.ts";
import { compileProject, game } from "../projects.ts";

const set = (compilation, address, json) =>
	setAt(compilation, parseAddress(address).value, parseLiteral(json).value);
const remove = (compilation, address) => removeAt(compilation, parseAddress(address).value);
const things = (settings, files) =>
	compileProject(
		{ things: { files: "things/*.json", recordSchema: "any.json", ...settings } },
		{ "any.json": {}, ...files },
	);

describe("editing a record that inherits", () => {
	const compilation = game({
		"units/base.json":
			'[{ "id": "base", "health": 1, "attack": { "range": 1 }, "tags": [1.0, 2] }]',
		"units/heir.json": '[{ "id": "heir", "$extends": "base" }]',
	});
	const heirWith = (rest) => ({
		ok: true,
		value: [{ file: "units/heir.json", text: `[{ "id": "heir", ${rest} }]` }],
	});

	test("overrides only the value that was set", () => {
		expect(set(compilation, "units/heir#/attack/range", "2.0")).toEqual(
			heirWith('"$extends": "base", "attack": { "range": 2.0 }'),
		);
	});

	test("copies an inherited list before changing it", () => {
		expect(set(compilation, "units/heir#/tags/1", "3")).toEqual(
			heirWith('"$extends": "base", "tags": [1.0, 3]'),
		);
		expect(remove(compilation, "units/heir#/tags/1")).toEqual(
			heirWith('"$extends": "base", "tags": [1.0]'),
		);
	});

	test("writes nothing for a value that it already inherits", () => {
		expect(set(compilation, "units/heir#/health", "1").value).toEqual([]);
		expect(set(compilation, "units/heir#/tags/0", "1").value).toEqual([]);
	});

	test("says where an inherited key comes from, when asked to remove it", () => {
		expect(remove(compilation, "units/heir#/health").message).toContain("comes from units/base");
	});

	test("goes on inheriting when given its whole resolved value with one change", () => {
		const whole = '{ "id": "heir", "health": 2, "attack": { "range": 1 }, "tags": [1, 2] }';
		expect(set(compilation, "units/heir", whole)).toEqual(
			heirWith('"$extends": "base", "health": 2'),
		);
	});

	test("stands alone when given a whole value that lacks what the base has", () => {
		expect(set(compilation, "units/heir", '{ "health": 2 }')).toEqual(heirWith('"health": 2'));
	});
});

test("replacing a file's one record keeps its $schema and its marks", () => {
	const compilation = things(
		{},
		{ "things/a.json": '{ "$schema": "s", "id": "a", "$formerIds": ["z"], "n": 1 }' },
	);
	expect(set(compilation, "things/a", '{ "id": "a", "n": 2 }').value[0].text).toBe(
		'{ "$schema": "s", "id": "a", "$formerIds": ["z"], "n": 2 }',
	);
});

describe("adding a record", () => {
	test.each([
		[
			{ records: "/*" },
			'[{ "id": 1 }]',
			"2",
			"things/a.json",
			'[{ "id": 1 }, { "id": 2, "n": 1 }]',
		],
		[
			{ records: "/*", id: "$key" },
			'{ "a": 1 }',
			"b",
			"things/a.json",
			'{ "a": 1, "b": { "n": 1 } }',
		],
		[
			{ records: "/*", id: ["k", "l"] },
			'[{ "k": "a", "l": 1 }]',
			"b:2",
			"things/a.json",
			'[{ "k": "a", "l": 1 }, { "k": "b", "l": 2, "n": 1 }]',
		],
		[{}, '{\r\n\t"id": "a"\r\n}', "b", "things/b.json", '{\r\n\t"id": "b",\r\n\t"n": 1\r\n}\r\n'],
		[{}, '{ "id": "a" }', "A", "things/A-2.json", '{\n  "id": "A",\n  "n": 1\n}\n'],
		[{}, '{ "id": "a" }', "../up", "things/-up.json", '{\n  "id": "../up",\n  "n": 1\n}\n'],
		[{}, '{ "id": "a" }', "nul", "things/_nul.json", '{\n  "id": "nul",\n  "n": 1\n}\n'],
		[{ files: "things/**/*.json", id: "$file" }, "1", "b", "things/b.json", '{\n  "n": 1\n}\n'],
		[
			{ files: "new.json", records: "/all/*" },
			"1",
			"b",
			"new.json",
			'{\n  "all": [\n    {\n      "id": "b",\n      "n": 1\n    }\n  ]\n}\n',
		],
	])("%j holding %j takes %s", (settings, existing, id, file, text) => {
		const compilation = things(settings, { "things/a.json": existing });
		expect(set(compilation, `things/${id}`, '{ "n": 1 }')).toEqual({
			ok: true,
			value: [{ file, text }],
		});
	});

	test.each([
		[{}, '{ "id": "a" }', "b", '{ "id": "c" }', "the record says 'c'"],
		[{}, "{", "b", "{}", "can't be read"],
		[{ id: "$file" }, "1", "a:b", "{}", "Try 'a-b'"],
		[{ records: "/*", id: "$key" }, "[1]", "5", "1", "the next one is 1"],
		[{ files: "things/a.json" }, '{ "id": "a" }', "b", "{}", "would match"],
	])("%j holding %j refuses %s", (settings, existing, id, json, reason) => {
		expect(
			set(things(settings, { "things/a.json": existing }), `things/${id}`, json).message,
		).toContain(reason);
	});
});

test("removing a file's one record deletes the file", () => {
	expect(remove(things({}, { "things/a.json": { id: "a" } }), "things/a").value).toEqual([
		{ file: "things/a.json", text: undefined },
	]);
});

test("an error that only moves is not a new one", () => {
	const before = game({
		"units/a.json": [
			{ id: "a", health: 1, weapon: "sword" },
			{ id: "b", health: -1 },
		],
	});
	const added = ({ value }) =>
		addedErrors(before, compile(applyChanges(before.sources, value))).map(
			({ code, record }) => `${code} ${record}`,
		);
	expect(added(remove(before, "units/a"))).toEqual([]);
	expect(added(set(before, "units/a#/health", "-1"))).toEqual(["schema units/a"]);
	expect(added(remove(before, "weapons/sword"))).toEqual(["missing-ref units/a"]);
});
