import { expect, test } from "vitest";
import { findRecord } from "../../../core/compile/records.ts";
import { dependenciesOf, problemsOf, usesOf } from "../../../core/compile/uses.ts";
import { game, summary } from "../projects.ts";

const armed = (weapon, rest = {}) => ({ id: `with-${weapon}`, health: 1, weapon, ...rest });

test("a missing reference is located, with the likely id", () => {
	const { problems } = game({
		"units/a.json": '[\n  { "id": "a", "health": 1, "weapon": "swrod" }\n]',
	});
	expect(problems).toMatchObject([
		{
			code: "missing-ref",
			line: 2,
			column: 39,
			record: "units/a",
			message: "Nothing in weapons is called 'swrod'. Did you mean 'sword'?",
		},
	]);
});

test("null refers to nothing, and a value of the wrong type is only that", () => {
	expect(summary(game({ "units/a.json": [armed(null), armed(true)] }))).toEqual([
		"error schema units/a.json /1/weapon",
	]);
});

test("a reference to a former id is pointed to the new one", () => {
	const compilation = game({
		"units/a.json": [armed("blade")],
		"weapons.json": [{ id: "sabre", $formerIds: ["blade"] }],
	});
	expect(compilation.problems).toMatchObject([{ fix: { kind: "set", value: "sabre" } }]);
});

test("nothing refers to a base, and only drafts to a draft", () => {
	const compilation = game({
		"weapons.json": [
			{ id: "base", $abstract: true },
			{ id: "new", $draft: true },
		],
		"units/a.json": [armed("base"), armed("new"), armed("new", { id: "also-new", $draft: true })],
	});
	expect(summary(compilation)).toEqual([
		"error missing-ref units/a.json /0/weapon",
		"error missing-ref units/a.json /1/weapon",
	]);
});

test("ids past 2^53 are told apart", () => {
	const compilation = game({
		"weapons.json": '[{ "id": 9007199254740993 }]',
		"units/a.json":
			'[{"id":1,"health":1,"weapon":9007199254740993},{"id":2,"health":1,"weapon":9007199254740992}]',
	});
	expect(summary(compilation)).toEqual(["error missing-ref units/a.json /1/weapon"]);
});

test("an unreadable file silences references into its collection, and hides nothing else", () => {
	const compilation = game({
		"weapons.json": "[",
		"units/a.json": [armed("sword", { health: -1 })],
	});
	expect(summary(compilation)).toEqual([
		"error schema units/a.json /0/health",
		"error syntax weapons.json",
	]);
});

test("the project's refs win over the schema, and may span collections, fields and keys", () => {
	const refs = {
		"/weapon": { to: "weapons", by: "code", none: [0] },
		"/tags/*": { to: ["weapons", "units"] },
		"/attack": { to: "weapons", keys: true },
	};
	const units = [
		armed(7, { tags: ["sword", "with-0", "gone"] }),
		armed(0, { attack: { sword: 1, axe: 1 } }),
		armed("sword"),
	];
	const compilation = game(
		{ "weapons.json": [{ id: "sword", code: 7 }], "units/a.json": units },
		{ refs },
	);
	expect(compilation.problems.map(({ pointer }) => pointer)).toEqual([
		"/0/tags/2",
		"/1/attack/axe",
		"/2/weapon",
	]);
});

test("a field that references go by must be unique", () => {
	const weapons = [
		{ id: "a", code: 7 },
		{ id: "b", code: 7 },
	];
	const compilation = game(
		{ "weapons.json": weapons, "units/a.json": [armed(7)] },
		{ refs: { "/weapon": { to: "weapons", by: "code" } } },
	);
	expect(summary(compilation)).toEqual(["error duplicate-id weapons.json /1/code"]);
});

test("uses and dependencies follow references and $extends", () => {
	const compilation = game({
		"units/a.json": [armed("sword"), { id: "heir", $extends: "with-sword" }, armed(null)],
	});
	const record = (collection, id) => findRecord(compilation, { collection, id });
	const uses = (...address) =>
		usesOf(compilation, record(...address)).map((use) => `${use.record.id} ${use.path}`);
	expect(uses("weapons", "sword")).toEqual(["with-sword weapon", "heir weapon"]);
	expect(uses("units", "with-sword")).toEqual(["heir $extends"]);
	expect(dependenciesOf(compilation, record("units", "heir")).map(({ id }) => id)).toEqual([
		"heir",
		"with-sword",
		"sword",
	]);
});

test("a record's problems are its own, its bases', and those of the files that it needs and can't read", () => {
	const compilation = game({
		"units/a.json": [
			{ id: "fine", health: 1 },
			{ id: "bad", health: -1 },
			{ id: "heir", $extends: "bad" },
			armed("sword"),
		],
		"units/b.json": [
			{ id: "ring", $extends: "ring" },
			{ id: "tail", $extends: "ring" },
		],
		"weapons.json": "[",
	});
	const codes = (id) =>
		problemsOf(compilation, [findRecord(compilation, { collection: "units", id })]).map(
			({ code }) => code,
		);
	expect(["fine", "heir", "with-sword", "tail"].map(codes)).toEqual([
		[],
		["schema"],
		["syntax"],
		["cycle"],
	]);
});
