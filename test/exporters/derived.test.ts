import { expect, it } from "vitest";
import { exportFiles } from "../../exporters/index.ts";
import { game, underlined, WEAPON } from "../core/derived/game.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { exported, projectOf, proofOf, sameTypes, typeErrorsIn, writeFiles } from "./exported.ts";

const shipped = (measure, more = {}) => ({ measure, export: true, ...more });

async function recordsOf(compilation, collection, audience?) {
	return JSON.parse((await exported(compilation, "json", audience))[`${collection}.json`]).records;
}

it("ships the columns that ask for it, as fields that tsc finds truly typed", async () => {
	const number = { type: "number" };
	const compilation = projectOf({
		units: {
			schema: {
				type: "object",
				required: ["id", "damage"],
				additionalProperties: false,
				properties: { id: { type: "string" }, damage: number, armour: number },
			},
			records: [
				{ id: "a", damage: 1.5, armour: 2 },
				{ id: "b", damage: 4 },
			],
			derived: {
				kept: "damage * 2",
				twice: shipped("kept", { unit: "health" }),
				soak: shipped("armour * 10"),
				"is big": shipped("damage > 2"),
				grade: shipped("damage > 2 ? '*/ big' : 0"),
			},
		},
		words: {
			schema: { additionalProperties: { type: "string" } },
			records: [{ id: "w" }],
			derived: { n: shipped("count('units')") },
		},
		rows: {
			schema: { type: "array", items: number },
			records: { r: [1, 2] },
			id: "$key",
			derived: { all: shipped("sum(value)") },
		},
	});
	const content = {
		units: await recordsOf(compilation, "units"),
		words: await recordsOf(compilation, "words"),
		rows: await recordsOf(compilation, "rows"),
	};
	expect(content).toEqual({
		units: [
			{ id: "a", damage: 1.5, armour: 2, twice: 3, soak: 20, "is big": false, grade: 0 },
			{ id: "b", damage: 4, twice: 8, "is big": true, grade: "*/ big" },
		],
		words: [{ id: "w", n: 2 }],
		rows: [{ id: "r", value: [1, 2], all: 3 }],
	});
	const files = await exported(compilation, "typescript");
	expect(files["types.ts"]).toMatch(/Derived: kept[\s*]+Unit: health\./);
	const same = sameTypes([
		['game.Unit["twice"]', "number"],
		['game.Unit["soak"]', "number | undefined"],
		['game.Unit["is big"]', "boolean"],
		['game.Unit["grade"]', "number | string"],
		['game.Word["n"]', "number"],
		['game.Row["all"]', "number"],
	]);
	expect(
		typeErrorsIn(
			writeFiles(scratchFolder(), { ...files, "same.ts": same, "proof.ts": proofOf(content) }),
		),
	).toBe("");
});

const SECRET = {
	"weapon.json": {
		...WEAPON,
		properties: { ...WEAPON.properties, damage: { type: "number", "x-only": ["server"] } },
	},
};
const EXPORTS = {
	web: { target: "json", out: "web" },
	host: { target: "json", out: "host", audience: "server" },
};

it.each([
	"weapon.damage",
	"sum('weapons', damage)",
	"sum(spares, damage)",
	"get('weapons/fang#/damage')",
	"weapon.twice",
	"weapon.damage > 1 ? 1 : 0",
])(
	"%s goes only to the audience that gets the field, with a warning of the others",
	async (measure) => {
		const compilation = game(
			{ enemies: { told: shipped(measure) }, weapons: { twice: "damage * 2" } },
			SECRET,
			EXPORTS,
		);
		expect(compilation.problems).toMatchObject([
			{ severity: "warning", message: expect.stringMatching(/export 'web'.*"only": \["server"\]/) },
		]);
		expect(underlined(compilation, compilation.problems[0])).toBe(measure);
		expect((await recordsOf(compilation, "enemies"))[0]).not.toHaveProperty("told");
		expect((await recordsOf(compilation, "enemies", "server"))[0]).toHaveProperty("told");
	},
);

it("a column's own `only` says that this is meant, and can't let another audience in", async () => {
	const only = (audiences) =>
		game({ weapons: { twice: shipped("damage * 2", { only: audiences }) } }, SECRET, {
			...EXPORTS,
			app: { target: "json", out: "app", audience: "client" },
		});
	expect(only(["server"]).problems).toEqual([]);
	const wider = only(["client"]);
	expect(wider.problems).toMatchObject([{ message: expect.stringContaining("export 'app'") }]);
	expect((await exported(wider, "typescript", "client"))["types.ts"]).not.toContain("twice");
});

it("refuses to ship a value that is lost to a mistake which is only a warning", async () => {
	const compilation = projectOf({
		weapons: { records: [{ id: "fang", damage: 1 }] },
		units: {
			schema: { properties: { weapon: { "x-ref": "weapons", default: "gone" } } },
			records: [{ id: "a" }],
			derived: { hit: shipped("weapon.damage") },
		},
	});
	expect((await exportFiles(compilation, { target: "json" })).message).toContain(
		"'hit' can't be worked out for units/a",
	);
});
