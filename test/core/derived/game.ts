import { compile } from "../../../core/compile/compile.ts";
import { derivedColumnsOf } from "../../../core/derived/columns.ts";
import { sourcesOf } from "../projects.ts";

const number = { type: "number" };
const ref = (to) => ({ type: "string", "x-ref": to });

export const ENEMY = {
	type: "object",
	required: ["id", "damage", "seconds"],
	additionalProperties: false,
	properties: {
		id: { type: "string" },
		name: { type: "string" },
		rank: { enum: ["grunt", "boss"], default: "grunt" },
		damage: number,
		seconds: number,
		armour: { type: ["number", "null"] },
		level: { type: "integer", default: 2 },
		"max-hp": number,
		attack: { type: "object", properties: { range: { type: "number", default: 7 } } },
		resist: { type: "object", additionalProperties: number },
		health: { oneOf: [number, { type: "object", properties: { curve: ref("curves") } }] },
		weapon: ref("weapons"),
		favourite: { type: "integer", "x-ref": { to: "weapons", by: "code", none: [0] } },
		loot: ref("lootTables"),
		costs: { type: "array", items: number },
		spares: { type: "array", items: ref("weapons") },
		drops: {
			type: "array",
			items: {
				type: "object",
				required: ["item"],
				properties: { item: ref("items"), count: { type: "integer", default: 1 } },
			},
		},
	},
};

export const WEAPON = {
	type: "object",
	required: ["id", "damage"],
	properties: { id: { type: "string" }, code: { type: "integer" }, damage: number },
};

export const FILES = {
	"enemy.json": ENEMY,
	"weapon.json": WEAPON,
	"enemies/a.json": [
		{ id: "base", $abstract: true, seconds: 2 },
		{
			id: "wolf",
			$extends: "base",
			name: "Wolf",
			damage: 10,
			armour: null,
			"max-hp": 30,
			attack: {},
			resist: { fire: 0.5, ice: 0.25 },
			health: 40,
			weapon: "fang",
			favourite: 0,
			loot: "ore",
			costs: [1, 2, 6],
			spares: ["fang", "club"],
			drops: [{ item: "copper", count: 3 }, { item: "ruby" }],
		},
	],
	"enemies/b.json": [
		{
			id: "ogre",
			rank: "boss",
			damage: 30,
			seconds: 3,
			armour: 5,
			level: 10,
			health: { curve: "xp" },
			favourite: 2,
			costs: [],
		},
	],
	"weapons.json": [
		{ id: "fang", code: 1, damage: 4 },
		{ id: "club", code: 2, damage: 9 },
		{ id: "wand", code: 3, damage: 100, $draft: true },
	],
	"items.json": [
		{ id: "copper", price: 2 },
		{ id: "ruby", price: 50, rarity: "epic" },
		{ id: "dust" },
	],
	"curves.json": [
		{
			id: "xp",
			points: [
				{ x: 1, y: 10 },
				{ x: 10, y: 100 },
				{ x: 20, y: 150 },
			],
		},
	],
	"loot.json": [
		{ id: "ore", entries: [{ item: "copper", weight: 3, quantity: 2 }, { table: "gems" }] },
		{
			id: "gems",
			entries: [{ item: "ruby" }, { item: "dust", weight: { curve: "xp", input: "luck" } }],
		},
	],
	"rewards.json": [{ id: "chest", roll: "1d4", tiers: [{ name: "good", min: 4, loot: ["ore"] }] }],
};

const COLLECTIONS = {
	enemies: ["enemies/*.json", "enemy.json"],
	weapons: ["weapons.json", "weapon.json"],
	items: ["items.json", "muster:item"],
	curves: ["curves.json", "muster:curve"],
	lootTables: ["loot.json", "muster:loot-table"],
	rewardSets: ["rewards.json", "muster:reward-set"],
};

/** `derived` holds each collection's columns. */
export function gameSources(derived, files = {}, exports = {}) {
	const collections = Object.entries(COLLECTIONS).map(([name, [glob, recordSchema]]) => [
		name,
		{ files: glob, recordSchema, records: "/*", derived: derived[name] },
	]);
	return sourcesOf({
		"muster.json": { format: 1, collections: Object.fromEntries(collections), exports },
		...FILES,
		...files,
	});
}

let previous = compile(new Map());

export function game(derived, files = {}, exports = {}) {
	previous = compile(gameSources(derived, files, exports), { previous });
	return previous;
}

/** Of each record but the bases: a value, undefined for a blank, or `{ fault }`. */
export function cells(compilation, collection, name) {
	const column = derivedColumnsOf(compilation, collection).find((each) => each.name === name);
	return [...compilation.collections.get(collection).records.values()]
		.filter((record) => !record.abstract)
		.map((record) => column.read(record))
		.map((cell) => (cell.ok ? cell.value : { fault: cell.message }));
}

/** The text that a problem underlines. */
export function underlined({ sources }, { file, line, column, endColumn }) {
	return sources
		.get(file)
		.split("\n")
		[line - 1].slice(column - 1, endColumn - 1);
}
