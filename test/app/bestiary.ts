// A small project with a field of every kind, for the tests of the form and the text view.
const MONSTER = {
	$schema: "https://json-schema.org/draft/2020-12/schema",
	title: "Monster",
	type: "object",
	required: ["id", "health"],
	additionalProperties: false,
	properties: {
		id: { type: "string" },
		name: { type: "string" },
		health: {
			description: "What it can take before it dies.",
			type: "integer",
			minimum: 0,
			maximum: 5000,
			"x-unit": "points",
		},
		speed: { type: "number", default: 2.5 },
		seed: { type: "integer" },
		flying: { type: "boolean" },
		temper: { enum: ["calm", "wild"] },
		growth: { type: "string", "x-ref": "curves" },
		damage: { $ref: "muster:dice" },
		tint: { type: "string", "x-editor": "color" },
		attack: {
			type: "object",
			properties: { range: { type: "number" }, seconds: { type: "number" } },
		},
		resists: { type: "object", additionalProperties: { type: "number" } },
		tags: { type: "array", items: { type: "string" } },
		drops: {
			type: "array",
			items: {
				type: "object",
				required: ["item", "count"],
				properties: {
					item: { type: "string" },
					count: { type: "integer", minimum: 1 },
					when: { type: "object", properties: { level: { type: "integer" } } },
				},
			},
		},
		home: {
			oneOf: [
				{
					title: "Cave",
					type: "object",
					required: ["kind", "size", "depth"],
					properties: {
						kind: { const: "cave" },
						size: { type: "number" },
						depth: { type: "number" },
					},
				},
				{
					title: "Nest",
					type: "object",
					required: ["kind", "size", "eggs"],
					properties: {
						kind: { const: "nest" },
						size: { type: "number" },
						eggs: { type: "integer" },
					},
				},
			],
		},
		prey: { type: "string" },
		notes: {},
	},
};

export const WOLF = `{
  "id": "wolf",
  "name": "Wolf", // the grey one
  "health": 700,
  "seed": 9007199254740993,
  "growth": "slow",
  "damage": "2d6",
  "tint": "#336699",
  "attack": { "range": 110, "seconds": 1.0 },
  "resists": { "fire": 0.5 },
  "tags": ["beast", "pack", "night"],
  "drops": [
    { "item": "pelt", "count": 1 },
    { "item": "fang", "count": 2, "when": { "level": 5 } }
  ],
  "home": { "kind": "cave", "size": 7, "depth": 3 }
}
`;

export const CUB = `{
  "id": "cub",
  "$extends": "wolf",
  "name": "Cub",
  "health": 90
}
`;

const curve = (id, name, y) => ({
	id,
	name,
	points: [
		{ x: 1, y: 10 },
		{ x: 10, y },
	],
});

export function bestiary(files = {}) {
	return {
		files: {
			"muster.json": {
				format: 1,
				name: "Bestiary",
				collections: {
					monsters: {
						files: "monsters/*.json",
						recordSchema: "monster.schema.json",
						label: "name",
						refs: { "/prey": "monsters" },
					},
					curves: {
						files: "curves.json",
						recordSchema: "muster:curve",
						records: "/*",
						label: "name",
					},
				},
			},
			"monster.schema.json": MONSTER,
			"curves.json": [curve("slow", "Slow growth", 20), curve("fast", "Fast growth", 90)],
			"monsters/wolf.json": WOLF,
			"monsters/cub.json": CUB,
			...files,
		},
	};
}
