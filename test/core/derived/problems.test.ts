import { describe, expect, it } from "vitest";
import { summary } from "../projects.ts";
import { cells, FILES, game, underlined } from "./game.ts";

const OGRE = FILES["enemies/b.json"][0];
const shipped = (measure) => ({ measure, export: true });

describe("a mistake in a measure is one problem, at its own text in muster.json", () => {
	it.each([
		["damage / secnds", "secnds", "Did you mean 'seconds'?"],
		["attack.rnge", "rnge", "'attack' has no part called 'rnge'. Did you mean 'range'?"],
		["weapon.damge", "damge", "Did you mean 'damage'?"],
		["drops.count", "count", "write sum(drops, count)"],
		["max-hp * 2", "max", "between backticks: `max-hp`"],
		["constructor", "constructor", "Nothing is called 'constructor'"],
		["name.length", "length", "no part called 'length'"],
		["weapon.__proto__", "__proto__", "no part called"],
		["toString()", "toString", "No function called"],
		["'\"é\n' == nme", "nme", "Did you mean 'name'?"],
		["name * 2", "name", "must be a number, but is text"],
		["costs", "costs", "Use sum, avg or count"],
		["damage +", "+", "Put a number or a name after +"],
		["sim('duel', 'wins', 9)", "sim", "A derived column can't use sim()"],
		["sum('weapon', damage)", "'weapon'", "Did you mean 'weapons'?", "missing-ref"],
		["sum(weapons, damage)", "weapons", "in quotes: 'weapons'"],
		["sum('items', prise)", "prise", "Did you mean 'price'?"],
		["sum('items')", "sum('items')", "Say what to add up"],
		["count('items', price)", "price", "Compare it"],
		["get('items/rubi#/price')", "rubi", "Did you mean 'ruby'?", "missing-ref"],
		["get('items/ruby#/prize')", "prize", "Did you mean 'price'?"],
		["get('weapons/wand#/damage')", "wand", "still a draft", "missing-ref"],
		["curve('xq', 1)", "'xq'", "Did you mean 'xp'?", "missing-ref"],
		["chance('items/ruby', 'ruby')", "'items/ruby'", "not a loot table or reward set"],
		["chance('lootTables/ore', 'rubi')", "'rubi'", "Did you mean 'ruby'?", "missing-ref"],
		["chance('lootTables/ore', 'ruby', luk: 2)", "luk", "Did you mean 'luck'?"],
		["worth('lootTables/ore', 'prce')", "prce", "Did you mean 'price'?"],
		["damage / (1 - 1)", "(1 - 1)", "nothing can be divided by 0"],
		["sum('weapons', 1 / (damage - 9))", "(damage - 9)", "This is 0 in weapons/club, and nothing"],
		["sum(costs, sum(costs, sum(costs, count(costs))))", "count", "at most 3 deep", "limit"],
		["made + 1", "made", "made → made", "cycle"],
	])("%s", (measure, text, words, code = "rule") => {
		const compilation = game({ enemies: { made: shipped(measure), user: "made * 2" } });
		expect(summary(compilation)).toEqual([
			`error ${code} muster.json /collections/enemies/derived/made/measure`,
		]);
		const [problem] = compilation.problems;
		expect(problem.message).toContain(words);
		expect(underlined(compilation, problem)).toBe(text);
		expect(cells(compilation, "enemies", "user")[0]).toHaveProperty("fault");
	});

	it("and so is a cycle, even across collections", () => {
		const { problems } = game({
			enemies: { user: "a", a: "b + 1", b: "weapon.c" },
			weapons: { c: "sum('enemies', a)" },
		});
		expect(problems).toMatchObject([{ code: "cycle" }]);
		expect(problems[0].message).toContain("enemies.a → enemies.b → weapons.c → enemies.a");
	});

	it("and so is a total that would take quadratic time, unlike one that is the same for all", () => {
		const weapons = Array.from({ length: 2001 }, (_, i) => ({
			id: i ? `w${i}` : "fang",
			code: i,
			damage: i,
		}));
		const files = { "weapons.json": weapons, "enemies/a.json": [] };
		const columns = {
			rank: "count('weapons', damage > this.damage)",
			share: "damage / avg('weapons', damage)",
		};
		const compilation = game({ weapons: columns }, files);
		expect(summary(compilation)).toEqual([
			"error limit muster.json /collections/weapons/derived/rank",
		]);
		expect(cells(compilation, "weapons", "share").at(-1)).toBe(2);
	});
});

it.each([
	[{ enemies: { damage: "damage * 2" } }, "/enemies/derived/damage", "already a field"],
	[{ items: { rarity: "1" } }, "/items/derived/rarity", "already a field"],
	[{ items: { "a.b": "1" } }, "/items/derived/a.b", "dot"],
	[{ items: { a: 5 } }, "/items/derived/a", "must be text"],
	[{ items: { a: { measure: "1", export: "yes" } } }, "/items/derived/a/export", "true or false"],
	[{ items: { a: { mesure: "1" } } }, "/items/derived/a/mesure", "Did you mean 'measure'?"],
	[{ items: ["1"] }, "/items/derived", "must be an object"],
])("the settings %j are refused", (derived, pointer, words) => {
	const compilation = game(derived);
	expect(summary(compilation)).toEqual([`error project muster.json /collections${pointer}`]);
	expect(compilation.problems[0].message).toContain(words);
});

it("a comparison that can never hold is a warning", () => {
	const { problems } = game({
		enemies: { a: "rank == 'bos'", b: "weapon != 'fung'", c: "name == 'x'" },
	});
	expect(problems.map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
		"warning: rank is never 'bos'. Did you mean 'boss'?",
		"warning: weapon is never 'fung'. Did you mean 'fang'?",
	]);
});

describe("a record's fault", () => {
	const stalled = { "enemies/b.json": [{ ...OGRE, seconds: 0 }] };

	it("is a warning at the field that causes it, and leaves the other records their values", () => {
		const compilation = game({ enemies: { dps: "damage / seconds", more: "dps + 1" } }, stalled);
		expect(summary(compilation)).toEqual(["warning rule enemies/b.json /0/seconds"]);
		expect(compilation.problems[0]).toMatchObject({
			record: "enemies/ogre",
			message: "'dps' can't be worked out: seconds is 0, and nothing can be divided by 0.",
		});
		expect(cells(compilation, "enemies", "more")).toEqual([
			6,
			{ fault: "dps can't be worked out." },
		]);
	});

	it("is an error where an export needs the value", () => {
		const compilation = game(
			{ enemies: { dps: "damage / seconds", more: shipped("dps") } },
			stalled,
		);
		expect(summary(compilation)).toEqual(["error rule enemies/b.json /0/seconds"]);
	});

	it("is told once, at the base that it is inherited from", () => {
		const heirs = ["a", "b"].map((id) => ({ id, $extends: "base", damage: 1 }));
		const files = { "enemies/a.json": [{ id: "base", $abstract: true, seconds: 0 }, ...heirs] };
		expect(summary(game({ enemies: { dps: "damage / seconds" } }, files))).toEqual([
			"warning rule enemies/a.json /0/seconds",
		]);
	});

	it("says which branch of a union can't be reckoned with", () => {
		const { problems } = game({ enemies: { half: "health / 2" } });
		expect(problems).toMatchObject([{ pointer: "/0/health", record: "enemies/ogre" }]);
		expect(problems[0].message).toContain("health must be a number, but is a group of fields");
	});

	it.each([
		[{ "enemies/b.json": [{ ...OGRE, seconds: "slow" }] }, "schema"],
		[{ "enemies/b.json": [{ ...OGRE, weapon: "gone" }] }, "missing-ref"],
		[{ "weapons.json": [{ id: "fang", damage: "4" }, FILES["weapons.json"][1]] }, "schema"],
		[{ "weapons.json": "[{" }, "syntax"],
		[{ "weapon.json": "{" }, "syntax"],
		[{ "curves.json": [{ id: "xp", points: [] }] }, "schema"],
	])("is not added to the mistake that causes it: %j", (files, code) => {
		const enemies = {
			a: shipped("damage / seconds + weapon.damage + sum('weapons', damage)"),
			b: shipped("curve('xp', 1) + get('weapons/fang#/damage') + worth(loot, 'price')"),
		};
		expect(game({ enemies }, files).problems.map((problem) => problem.code)).toEqual([code]);
	});

	it("is listed for a thousand records at most", () => {
		const many = Array.from({ length: 1200 }, (_, i) => ({ id: `e${i}`, damage: 1, seconds: 0 }));
		const { problems } = game({ enemies: { dps: "damage / seconds" } }, { "enemies/b.json": many });
		expect(problems).toHaveLength(1001);
		expect(problems.at(-1).message).toContain("more than 1,000 records");
	});
});
