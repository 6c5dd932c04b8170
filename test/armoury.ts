import { scratchFolder } from "./scratch-folder.ts";

export const ITEMS = `[
  // The starting weapon.
  { "id": "sword", "price": 1.0, "serial": 9007199254740993, "tags": ["sharp"] },
  { "id": "long-sword", "$extends": "sword", "price": 25 },
  { "id": "club", "price": 2 }
]
`;

export const PROJECT = {
	format: 1,
	name: "Armoury",
	collections: {
		items: { files: "items.json", recordSchema: "item.schema.json", records: "/*" },
		enemies: {
			files: "enemies/*.json",
			recordSchema: "enemy.schema.json",
			refs: { "/weapon": "items" },
		},
	},
	exports: { game: { target: "json", out: "build" } },
};

/** A small, sound project in a scratch folder, with `files` laid over it. */
export function armoury(files: Record<string, unknown> = {}): string {
	return scratchFolder({
		"muster.json": PROJECT,
		"item.schema.json": {
			type: "object",
			required: ["id"],
			properties: { price: { type: "number", minimum: 0 }, weight: { default: 1 } },
		},
		"enemy.schema.json": { type: "object" },
		"items.json": ITEMS,
		"enemies/orc.json": { id: "orc", weapon: "club" },
		...files,
	});
}
