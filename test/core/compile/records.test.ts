import { describe, expect, test } from "vitest";
import { gameContent } from "../../../core/compile/game-content.ts";
import { findRecord, literalOf, withDefaults } from "../../../core/compile/records.ts";
import { printJson } from "../../../core/json/print.ts";
import { compileProject, game, summary, UNIT_SCHEMA } from "../projects.ts";

const unit = (compilation, id) => findRecord(compilation, { collection: "units", id });

describe("finding records", () => {
	test.each([
		[{}, '{ "$schema": "x", "id": 7 }', ["7"]],
		[
			{ records: "/*", id: "$key" },
			'{ "$schema": "x", "10": 1, "2": [], "__proto__": {} }',
			["10", "2", "__proto__"],
		],
		[{ records: "/*", id: "$key" }, "[true, null]", ["0", "1"]],
		[{ id: "$file" }, "[1]", ["a.b"]],
		[{ records: "/x/*", id: ["k", "n"] }, '{ "x": [{ "k": "a", "n": 1.0 }] }', ["a:1"]],
		[{ records: "/*/*" }, '{ "p": [{ "id": "a" }], "q": [{ "id": "b" }] }', ["a", "b"]],
		[
			{ records: "/*" },
			'[{ "id": 9007199254740993 }, { "id": 9007199254740992 }]',
			["9007199254740993", "9007199254740992"],
		],
	])("%j", (settings, text, ids) => {
		const things = { files: "./*.json", recordSchema: "any.json", ...settings };
		const compilation = compileProject({ things }, { "any.json": {}, "a.b.json": text });
		expect(summary(compilation)).toEqual([]);
		expect([...compilation.collections.get("things").records.keys()]).toEqual(ids);
	});

	test("a duplicate id is reported at the later one, comparing as text", () => {
		const compilation = game({
			"units/b.json": [{ id: "1", health: 1 }],
			"units/a.json": [{ id: 1, health: 2 }],
		});
		expect(summary(compilation)).toEqual(["error duplicate-id units/b.json /0/id"]);
		expect(unit(compilation, "1").value.health).toBe(2);
	});

	test("a former id may not lead to two records", () => {
		const units = [
			{ id: "a", health: 1, $formerIds: ["old", "b"] },
			{ id: "b", health: 1, $formerIds: ["old"] },
		];
		expect(summary(game({ "units/a.json": units }))).toEqual([
			"error duplicate-id units/a.json /0/$formerIds/1",
			"error duplicate-id units/a.json /1/$formerIds/0",
		]);
	});

	test.each([
		[{ health: 1 }, "/0"],
		[{ Id: "a", health: 1 }, "/0/Id"],
		[{ id: 1.5, health: 1 }, "/0/id"],
		[5, "/0"],
	])(
		"a record with no usable id is one problem, whatever its schema says: %j",
		(record, pointer) => {
			expect(summary(game({ "units/a.json": [record] }))).toEqual([
				`error schema units/a.json ${pointer}`,
			]);
			expect(summary(game({ "units/a.json": [record], "unit.json": {} }))).toHaveLength(1);
		},
	);

	test("a file that is not laid out as the project says is one problem", () => {
		expect(summary(game({ "units/a.json": "5" }))).toEqual(["error schema units/a.json"]);
	});

	test("a duplicate key names its record", () => {
		const { problems } = game({ "units/a.json": '[{ "id": "a", "health": 1, "health": 2 }]' });
		expect(problems).toMatchObject([{ code: "duplicate-key", record: "units/a", column: 28 }]);
	});
});

describe("inheritance", () => {
	const base = { id: "base", $abstract: true, attack: { range: 1, damage: 2 }, tags: ["a", "b"] };

	test("objects merge, lists replace, and no mark is inherited", () => {
		const compilation = game({
			"units/a.json": [
				{ id: "heir", $extends: "base", health: 1, attack: { range: 9 }, tags: ["c"] },
			],
			"units/b.json": [{ ...base, $draft: true, $formerIds: ["old"] }],
		});
		expect(summary(compilation)).toEqual([]);
		expect(unit(compilation, "heir")).toMatchObject({
			abstract: false,
			draft: false,
			formerIds: [],
		});
		expect(unit(compilation, "heir").value).toEqual({
			id: "heir",
			health: 1,
			attack: { range: 9, damage: 2 },
			tags: ["c"],
		});
	});

	test("the id is not inherited", () => {
		expect(summary(game({ "units/a.json": [base, { $extends: "base", health: 1 }] }))).toEqual([
			"error schema units/a.json /1",
		]);
	});

	test("a bad inherited value is one problem, at the base", () => {
		const heirs = ["a", "b"].map((id) => ({ id, $extends: "base" }));
		const { problems } = game({ "units/a.json": heirs, "units/b.json": [{ ...base, health: -5 }] });
		expect(problems).toMatchObject([
			{ file: "units/b.json", pointer: "/0/health", record: "units/base" },
		]);
	});

	test("a key that a concrete base lacks is not reported again in its heirs", () => {
		const units = [{ id: "a" }, { id: "b", $extends: "a" }, { id: "c", $extends: "b" }];
		expect(summary(game({ "units/a.json": units }))).toEqual(["error schema units/a.json /0"]);
	});

	test("a cycle is one problem, and so is a missing base", () => {
		const ring = [
			["tail", "c"],
			["a", "b"],
			["b", "c"],
			["c", "a"],
			["lost", "tial"],
			["heir", "lost"],
		];
		const compilation = game({ "units/a.json": ring.map(([id, $extends]) => ({ id, $extends })) });
		expect(compilation.problems).toMatchObject([
			{ code: "cycle", pointer: "/1/$extends", message: "'a' extends itself: a → b → c → a." },
			{ code: "missing-ref", pointer: "/4/$extends", fix: { value: "tail" } },
		]);
	});

	test("a chain may be longer than the call stack is deep", () => {
		const units = Array.from({ length: 20_000 }, (_, i) => ({ id: i, $extends: i + 1 }));
		const compilation = game({ "units/a.json": [...units, { id: 20_000, health: 3 }] });
		expect(unit(compilation, "0").value).toEqual({ id: 0, health: 3 });
	});

	test.each([{ $extends: ["a"] }, { $draft: "yes" }, { $abstract: 1 }, { $formerIds: "old" }])(
		"a malformed mark is one problem: %j",
		(mark) => {
			const compilation = game({ "units/a.json": [{ id: "a", health: 1, ...mark }] });
			expect(summary(compilation)).toEqual([`error schema units/a.json /0/${Object.keys(mark)}`]);
		},
	);

	test("a whole-file schema sees records resolved, without bases, and faults keep their true place", () => {
		const schema = {
			additionalProperties: false,
			properties: { units: { items: UNIT_SCHEMA }, version: { type: "integer" } },
		};
		const units = [base, { id: "a", $extends: "base", health: 1 }, { id: "b", health: -1 }];
		const compilation = compileProject(
			{ units: { files: "units.json", schema: "file.json", records: "/units/*" } },
			{ "file.json": schema, "units.json": { $schema: "file.json", version: "one", units } },
		);
		expect(summary(compilation)).toEqual([
			"error schema units.json /version",
			"error schema units.json /units/2/health",
		]);
	});

	test("collections that share a file each resolve their own records", () => {
		const schema = { additionalProperties: { items: UNIT_SCHEMA } };
		const side = [
			{ id: "a", health: 1 },
			{ id: "b", $extends: "a" },
		];
		const collection = (name) => ({
			files: "all.json",
			schema: "file.json",
			records: `/${name}/*`,
		});
		const compilation = compileProject(
			{ good: collection("good"), evil: collection("evil") },
			{ "file.json": schema, "all.json": { good: side, evil: [...side, { id: "c", health: -1 }] } },
		);
		expect(compilation.problems).toMatchObject([{ record: "evil/c" }]);
	});

	test("number text and key order survive inheritance and defaults", () => {
		const compilation = game({
			"units/a.json":
				'[{ "id": "a", "attack": { "9": 1.50, "1": 2 } }, { "id": "b", "$extends": "a", "health": 1e3 }]',
		});
		const record = unit(compilation, "b");
		expect(printJson(literalOf(compilation, record, { defaults: true }), "")).toBe(
			'{"id":"b","attack":{"9":1.50,"1":2},"health":1e3,"speed":5}',
		);
		expect(withDefaults(compilation, record).speed).toBe(5);
		expect(record.value.speed).toBeUndefined();
	});
});

test("a draft's errors are warnings", () => {
	const compilation = game({
		"units/a.json": [{ id: "a", $draft: true, health: -1, weapon: "axe" }],
	});
	expect(summary(compilation)).toEqual([
		"warning schema units/a.json /0/health",
		"warning missing-ref units/a.json /0/weapon",
	]);
});

test("the AI core is given sound built-in records with their defaults, whatever the collection is called", () => {
	const points = [{ x: 1, y: 1 }];
	const curves = [
		{ id: "good", points },
		{ id: "bad", points: [] },
		{ id: "draft", $draft: true, points },
	];
	const compilation = compileProject(
		{ growth: { files: "c.json", recordSchema: "muster:curve", records: "/*" } },
		{ "c.json": curves },
	);
	expect(gameContent(compilation).curves).toMatchObject([{ id: "good", interpolation: "linear" }]);
	expect(gameContent(compilation, { drafts: true }).curves.map(({ id }) => id)).toEqual([
		"good",
		"draft",
	]);
});

test("a default keeps its number text", () => {
	const schema =
		'{ "properties": { "a": { "default": { "b": 1.0 }, "properties": { "c": { "default": 9007199254740993 } } } } }';
	const compilation = game({ "unit.json": schema, "units/a.json": [{ id: "a" }] });
	const literal = literalOf(compilation, unit(compilation, "a"), { defaults: true });
	expect(printJson(literal, "")).toBe('{"id":"a","a":{"b":1.0,"c":9007199254740993}}');
});

test("a record pasted twice into a list of unique items is one problem", () => {
	const compilation = compileProject(
		{ units: { files: "units.json", schema: "file.json", records: "/*" } },
		{ "file.json": { uniqueItems: true }, "units.json": [{ id: "a" }, { id: "a" }] },
	);
	expect(summary(compilation)).toEqual(["error duplicate-id units.json /1/id"]);
});
