import { expect, test } from "vitest";
import { adopted } from "./folders.ts";

const FOE = {
	type: "object",
	required: ["id"],
	properties: { id: { type: "string" }, health: { type: "integer" } },
};
const foe = (id, more = {}) => ({ id, health: 5, ...more });

function pairsIn(files) {
	const { findings } = adopted(files);
	return findings.collections.map(
		({ schema }) => `${schema.path} ${schema.describes} ${schema.source}`,
	);
}

const VSCODE = `{ // Ours\n"json.schemas": [{ "fileMatch": ["/beasts/*.json"], "url": "./rules/x.json" }], }`;

test.each([
	[
		"$schema",
		{
			"a/1.json": foe("a", { $schema: "../rules/x.json" }),
			"a/2.json": foe("b"),
			"rules/x.json": FOE,
			"rules/y.json": FOE,
		},
		"rules/x.json file $schema",
	],
	[
		"an $id in $schema",
		{
			"a.json": foe("a", { $schema: "https://example.com/foe" }),
			"x.json": { ...FOE, $id: "https://example.com/foe" },
			"y.json": FOE,
		},
		"x.json file $schema",
	],
	[
		"VS Code's settings",
		{
			".vscode/settings.json": VSCODE,
			"beasts/a.json": foe("a"),
			"rules/x.json": FOE,
			"rules/y.json": FOE,
		},
		"rules/x.json file vscode",
	],
	[
		"a file's name",
		{ "enemies.json": [foe("a")], "EnemySchema.json": FOE, "y.json": FOE },
		"EnemySchema.json record name",
	],
	[
		"a list's name",
		{ "db.json": { enemies: [foe("a")] }, "enemy.schema.json": FOE, "y.json": FOE },
		"enemy.schema.json record name",
	],
	[
		"a folder's name",
		{ "bosses/a.json": foe("a"), "schemas/boss.json": FOE, "schemas/a.json": FOE },
		"schemas/boss.json file name",
	],
	[
		"lying beside it",
		{ "x/a.json": foe("a"), "x/b.json": foe("b"), "x/schema.json": FOE, "y/schema.json": FOE },
		"x/schema.json file name",
	],
	[
		"what validates",
		{
			"a.json": [foe("a")],
			"x.json": { type: "array", items: FOE },
			"y.json": { type: "object", properties: { size: { type: "number" } } },
		},
		"x.json file fit",
	],
])("a schema is found by %s", (_, files, pair) => expect(pairsIn(files)).toEqual([pair]));

test("a schema that lets anything through, or has only the name, is not taken", () => {
	const loose = { type: "object", properties: { size: { type: "number" } } };
	expect(pairsIn({ "a.json": foe("a"), "x.json": loose })).toEqual([
		"schemas/a.schema.json record inferred",
	]);
	const other = { ...loose, required: ["size"] };
	expect(pairsIn({ "a.json": foe("a"), "schemas/a.schema.json": other })).toEqual([
		"schemas/a-2.schema.json record inferred",
	]);
});

test("content that breaks its schema keeps it, and the mistake is foretold", () => {
	const { problems } = adopted({
		"foes.json": [foe("a", { health: "lots" })],
		"foe.schema.json": FOE,
	});
	expect(problems).toMatchObject([{ code: "schema", pointer: "/0/health" }]);
});

test("a schema that another needs is listed, and a broken one is named and done without", () => {
	const { schemas, findings, problems } = adopted({
		"foes.json": [foe("a")],
		"pets.json": [{ id: "a", legs: 4 }],
		"schemas/foe.json": { ...FOE, properties: { id: {}, health: { $ref: "stat" } } },
		"schemas/parts/stat.json": { $id: "stat", type: "integer" },
		"schemas/pet.json": { $ref: "nowhere" },
	});
	expect([schemas, problems]).toEqual([["schemas/parts/*.json"], []]);
	expect(findings.leftOut).toMatchObject([
		{ path: "schemas/pet.json", reason: expect.stringContaining("nowhere") },
	]);
});
