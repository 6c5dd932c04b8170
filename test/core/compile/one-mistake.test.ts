import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { compileProject, game, summary, UNIT_SCHEMA } from "../projects.ts";

const FILE = "units/all.json";

test.each([
	["a missing base", [{ id: "d", $draft: true, $extends: "nope" }]],
	["a cycle of drafts", [{ id: "d", $draft: true, $extends: "d" }]],
	["a malformed $extends", [{ id: "d", $draft: true, $extends: [] }]],
])("a finished record can't ship on a draft with %s", (_, drafts) => {
	const heirs = [
		{ id: "e", $extends: "d" },
		{ id: "f", $extends: "e" },
	];
	const errors = summary(game({ [FILE]: [...drafts, ...heirs] })).filter((line) =>
		line.startsWith("error"),
	);
	expect(errors).toEqual([`error missing-ref ${FILE} /1/$extends`]);
});

test("a cycle through a draft is an error at its first finished record", () => {
	const units = [
		{ id: "d", $draft: true, $extends: "e" },
		{ id: "e", $extends: "d" },
	];
	expect(summary(game({ [FILE]: units }))).toEqual([`error cycle ${FILE} /1/$extends`]);
});

test("a misspelt id key silences what names that record, and nothing else", () => {
	const units = [
		{ idd: "a", health: 1 },
		{ id: "b", $extends: "a" },
		{ id: "c", health: 1, weapon: "axe" },
		{ id: "d", health: 1, weapon: "bow" },
	];
	expect(summary(game({ [FILE]: units, "weapons.json": [{ idd: "axe" }] }))).toEqual([
		`error schema ${FILE} /0/idd`,
		`error missing-ref ${FILE} /3/weapon`,
		"error schema weapons.json /0",
	]);
});

test("a misspelt key around the records silences references to them", () => {
	const schema = { required: ["list"], additionalProperties: false, properties: { list: {} } };
	const compiled = compileProject(
		{
			units: { files: FILE, recordSchema: "unit.json" },
			weapons: { files: "weapons.json", schema: "list.json", records: "/list/*" },
		},
		{
			"unit.json": UNIT_SCHEMA,
			"list.json": schema,
			"weapons.json": { lsit: [{ id: "axe" }] },
			[FILE]: { id: "a", health: 1, weapon: "axe" },
		},
	);
	expect(summary(compiled)).toEqual(["error schema weapons.json /lsit"]);
});

test("a misspelt x-ref is one problem, however many records use it", () => {
	const units = ["a", "b", "c"].map((id) => ({ id, weapon: "sword" }));
	const schema = { properties: { weapon: { "x-ref": "waepons" } } };
	const { problems } = game({ [FILE]: units, "unit.json": schema });
	expect(problems.map(({ message }) => message)).toEqual([
		expect.stringContaining("Did you mean 'weapons'?"),
	]);
});

test("a default that breaks its schema, or refers to nothing, is a warning in the schema", () => {
	const properties = {
		speed: { type: "number", default: "fast" },
		weapon: { "x-ref": "weapons", default: "ghost" },
		spare: { "x-ref": "weapons", default: "sword" },
		attack: { required: ["range"], default: {}, properties: { range: { default: 1 } } },
	};
	expect(summary(game({ [FILE]: [], "unit.json": { properties } }))).toEqual([
		"warning bad-schema unit.json /properties/speed/default",
		"warning bad-schema unit.json /properties/weapon/default",
	]);
});

test("a folder that can't be read is one problem, and hides no other", () => {
	const { sources } = game(
		{
			[FILE]: [
				{ id: "a", health: -1 },
				{ id: "b", $extends: "within" },
			],
		},
		{ files: "units/**/*.json" },
	);
	const closed = { code: "project", message: "This folder can't be read.", line: 1, column: 1 };
	expect(summary(compile(new Map(sources).set("units/closed/", closed)))).toEqual([
		`error schema ${FILE} /0/health`,
		"error project units/closed/",
	]);
});
