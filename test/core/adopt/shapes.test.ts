import fc from "fast-check";
import { expect, test } from "vitest";
import { matcherOf } from "../../../core/project/globs.ts";
import { adopted, outlineOf, times } from "./folders.ts";

const goods = (...ids) => ids.map((id) => ({ id, name: id.toUpperCase(), price: 5 }));
const foe = (id) => ({ id, health: 5, speed: 1.5 });

test.each([
	[
		"lists wrapped for Unity, with its names for things",
		{
			"Assets/Resources/Items.json": {
				Items: [
					{ ID: 1, m_Name: "Axe" },
					{ ID: 2, m_Name: "Bow" },
				],
			},
			"Assets/Resources/Quests.json": {
				version: 2,
				list: [
					{ questId: "a", xp: 1 },
					{ questId: "b", xp: 1 },
				],
			},
		},
		{
			Items: "Assets/Resources/Items.json at /Items/* by ID",
			Quests: "Assets/Resources/Quests.json at /list/* by questId",
		},
	],
	[
		"dictionaries keyed by id, as Godot likes them",
		{ "data/spells.json": { fire: { mana: 1, power: 2 }, ice: { mana: 2, power: 2, slow: true } } },
		{ spells: "data/spells.json at /* by $key" },
	],
	[
		"one file with several lists",
		{
			"game.json": {
				items: goods("a", "b"),
				enemies: [foe("a")],
				zones: { x: { size: 1 }, y: { size: 2 } },
			},
		},
		{
			items: "game.json at /items/* by id",
			enemies: "game.json at /enemies/* by id",
			zones: "game.json at /zones/* by $key",
		},
	],
	[
		"a database of sheets",
		{
			"data.cdb": {
				sheets: [
					{ name: "items", columns: [{ name: "id" }], lines: goods("a", "b") },
					{ name: "foes", columns: [], lines: [foe("a")] },
				],
				customTypes: [],
				compress: false,
			},
		},
		{ items: "data.cdb at /sheets/0/lines/* by id", foes: "data.cdb at /sheets/1/lines/* by id" },
	],
	[
		"translations",
		{
			"locales/en.json": { "menu.play": "Play", "menu.quit": "Quit", "hud.hp": "Health" },
			"locales/fr.json": { "menu.play": "Jouer", "menu.quit": "Quitter", "hud.hp": "Vie" },
		},
		{ locales: "locales/*.json by $file" },
	],
	[
		"one object of settings",
		{
			"settings.json": {
				title: "Game",
				gravity: 9.8,
				audio: { volume: 1 },
				keys: [{ action: "jump", key: 32 }],
			},
		},
		{ settings: "settings.json by $file" },
	],
	[
		"lists that look alike but are different things",
		{ "data/weapons.json": goods("a", "b"), "data/armour.json": goods("c", "d") },
		{ armour: "data/armour.json at /* by id", weapons: "data/weapons.json at /* by id" },
	],
	[
		"one list in several files",
		{
			"items/weapons.json": goods("a"),
			"items/armour.json": goods("b"),
			"data/foes_1.json": [foe("a")],
			"data/foes_2.json": [foe("b")],
			"data/shop.json": goods("c"),
		},
		{
			foes: "data/foes*.json at /* by id",
			shop: "data/shop.json at /* by id",
			items: "items/*.json at /* by id",
		},
	],
	[
		"records in subfolders",
		{
			"foes/cave/bat.json": foe("bat"),
			"foes/cave/rat.json": foe("rat"),
			"foes/wood/elk.json": foe("elk"),
		},
		{ foes: "foes/**/*.json by id" },
	],
	[
		"a folder for each record",
		{
			"heroes/ann/stats.json": foe("ann"),
			"heroes/bo/stats.json": foe("bo"),
			"heroes/bo/frames.json": [[1, 2]],
		},
		{ heroes: "heroes/**/stats.json by id", frames: "heroes/bo/frames.json by $file" },
	],
	[
		"files whose lists are parts of one record",
		{
			"loot/a.json": { entries: [{ item: "x", weight: 1 }] },
			"loot/b.json": { entries: [{ item: "y", weight: 2 }] },
		},
		{ loot: "loot/*.json by $file" },
	],
	[
		"lists with no ids, or with holes",
		{
			"Actors.json": [null, { id: 1, name: "A" }],
			"waves.json": [{ count: 3 }, { count: 5 }],
			"growth.json": [
				{ level: 1, xp: 0 },
				{ level: 2, xp: 9 },
			],
			"prices.json": [
				{ shop: "a", good: "x" },
				{ shop: "a", good: "y" },
			],
		},
		{
			Actors: "Actors.json at /* by $key",
			waves: "waves.json at /* by $key",
			growth: "growth.json at /* by level",
			prices: "prices.json at /* by shop,good",
		},
	],
	[
		"names that mean something in a glob, or to JavaScript",
		{
			"old (v1)/[a].json": foe("a"),
			"old (v1)/b.json": foe("b"),
			"!x {1,2}.json": goods("a"),
			"constructor.json": [foe("__proto__")],
		},
		{
			x12: "\\!x \\{1,2\\}.json at /* by id",
			constructor: "constructor.json at /* by id",
			oldV1: "old \\(v1\\)/*.json by id",
		},
	],
	[
		"a base that has few of the keys of those that extend it",
		{
			"foes/base.json": { id: "base", $abstract: true, health: 1, speed: 1 },
			"foes/rat.json": { id: "rat", $extends: "base", name: "Rat", tail: 1 },
		},
		{ foes: "foes/*.json by id" },
	],
	[
		"odds and ends, which have only a version in common",
		{
			"audio.json": { version: 1, volume: 1 },
			"video.json": { version: 1, vsync: true },
			"blank.json": {},
			"names.json": ["Ann"],
			"later.json": [],
		},
		{
			audio: "audio.json by $file",
			video: "video.json by $file",
			blank: "blank.json by $file",
			names: "names.json by $file",
			later: "later.json at /* by id",
		},
	],
	[
		"two collections of one name",
		{ "base/items.json": goods("a"), "mod/items.json": goods("a") },
		{ baseItems: "base/items.json at /* by id", modItems: "mod/items.json at /* by id" },
	],
])("%s", (_, files, outline) => expect(outlineOf(files)).toEqual(outline));

test("tools' files and Muster's exports are left out, and no glob takes them in", () => {
	const { collections, findings } = adopted({
		"a.json": foe("a"),
		"b.json": foe("b"),
		"c.json": foe("c"),
		"package.json": { name: "game" },
		"web/muster-manifest.json": { files: ["foes.json"] },
		"web/foes.json": { records: [foe("a")] },
	});
	expect(Object.values(collections).map(({ files }) => files)).toEqual([
		["*.json", "!package.json"],
	]);
	expect(findings.leftOut.map(({ path }) => path)).toEqual([
		"package.json",
		"web/foes.json",
		"web/muster-manifest.json",
	]);
});

test("a broken file stays with its neighbours, to be mended, and one on its own is named", () => {
	const { findings } = adopted({
		"foes/a.json": foe("a"),
		"foes/b.json": foe("b"),
		"foes/c.json": '{ "id": ',
		"notes.json": "{ oops",
		"answer.json": "42",
	});
	expect(findings.problems).toMatchObject([{ code: "syntax", file: "foes/c.json" }]);
	expect(findings.leftOut).toMatchObject([
		{ path: "answer.json", isFaulty: true },
		{ path: "notes.json", reason: expect.stringMatching(/^Line 1, column 3/) },
	]);
});

test("an id that is used twice is reported, and stays the id", () => {
	const { problems } = adopted({ "foes.json": [...times(20, (i) => foe(`f${i}`)), foe("f3")] });
	expect(problems).toMatchObject([{ code: "duplicate-id", pointer: "/20/id" }]);
});

test("a schema is inferred from records as they are validated, with their numbers as typed", () => {
	const { written, problems, collections } = adopted({
		"foes.json": `[{ "id": "base", "$abstract": true, "hp": 1 },
			{ "id": "a", "$extends": "base", "title": "A" }, { "id": "b", "$formerIds": ["c"], "hp": 2.0, "title": "B" }]`,
	});
	expect([problems, collections.foes.label]).toEqual([[], "title"]);
	const { required, properties } = JSON.parse(written.get("schemas/foes.schema.json"));
	expect([required.sort(), properties.hp]).toEqual([["hp", "id", "title"], { type: "number" }]);
});

test("a host of files with one name and no ids is named, and not made a collection each", () => {
	const { findings } = adopted(
		Object.fromEntries(times(60, (i) => [`levels/${i}/level.json`, { width: i }])),
	);
	expect([findings.collections, findings.leftOut.length]).toEqual([[], 60]);
});

test("any folder makes a project that has each file once, and that passes its inferred schemas", () => {
	const key = fc.constantFrom(
		"id",
		"name",
		"items",
		"item",
		"type",
		"1",
		"*",
		"a/b",
		"",
		"__proto__",
	);
	const { value } = fc.letrec((tie) => ({
		value: fc.oneof(
			{ maxDepth: 3 },
			fc.constantFrom(null, true, 0, 1, 2, 1.5, "", "a", "b"),
			tie("holder"),
		),
		holder: fc.oneof(
			fc.array(tie("value"), { maxLength: 3 }),
			fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
		),
	}));
	const folder = fc.constantFrom("", "data/", "items/", "items/old/", "a (1)/", "it's $5, +x/");
	const path = fc
		.tuple(folder, fc.constantFrom("a", "b", "items", "items_2", "!", "#", "1"))
		.map(([at, name]) => `${at}${name}.json`);
	const holder = value.filter((each) => typeof each === "object" && each !== null);
	const isSound = (files) => {
		const { problems, collections } = adopted(files);
		expect(problems).toEqual([]);
		const reach = new Set(
			Object.values(collections).map((each) => JSON.stringify([each.files].flat())),
		);
		const matchers = [...reach].map((globs) => matcherOf(JSON.parse(globs)));
		for (const each of Object.keys(files))
			expect(matchers.filter((matches) => matches(each))).toHaveLength(1);
	};
	fc.assert(fc.property(fc.dictionary(path, holder, { maxKeys: 7 }), isSound), {
		numRuns: 60,
	});
});
