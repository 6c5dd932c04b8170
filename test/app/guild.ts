// A studio's project, under a schema that asks for all that a form can do.
const number = { type: "number" };
const text = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const list = (items, more = {}) => ({ type: "array", items, ...more });
const effect = (kind, properties, required) =>
	object(
		{ kind: { const: kind }, chance: number, ...properties },
		{ required: ["kind", ...required], additionalProperties: false },
	);

const REGIONS = `ashlands barrows coast delta dunes fens fjords glacier heath highlands isles jungle
	marsh mesa moor oasis plains steppe taiga tundra`.split(/\s+/);

export const HERO = {
	$schema: "https://json-schema.org/draft/2020-12/schema",
	title: "Hero",
	type: "object",
	required: ["id", "name"],
	properties: {
		id: text,
		name: text,
		guid: { ...text, readOnly: true },
		portrait: { ...text, "x-asset": "art" },
		banner: { ...text, "x-editor": "image" },
		barks: list(text, { "x-asset": "sounds/" }),
		story: { ...text, "x-editor": "long-text", maxLength: 200 },
		released: { ...text, format: "date" },
		retires: { ...text, format: "date-time" },
		tint: { ...text, "x-editor": "color" },
		aura: { ...text, "x-editor": "color" },
		home: { enum: REGIONS },
		roles: list({ enum: ["tank", "healer", "scout", "mage"] }, { uniqueItems: true }),
		travels: list({ enum: REGIONS }, { uniqueItems: true }),
		movement: { enum: ["walks", "flies"], default: "walks" },
		mana: { type: "integer" },
		manaRegen: number,
		armour: { ...number, deprecated: true },
		shield: { ...number, deprecated: true },
		spawn: {
			type: "array",
			prefixItems: ["X", "Y", "Z"].map((title) => ({ title, ...number })),
			minItems: 2,
			items: false,
		},
		mount: { ...object({ name: text }), type: ["object", "null"], default: null },
		hit: { ...text, "x-editor": "dice" },
		sight: { ...number, minimum: 0, "x-editor": "range", "x-unit": "metres" },
		gold: object(
			{ min: { type: "integer", minimum: 0 }, max: { type: "integer", maximum: 100 } },
			{ "x-editor": "range" },
		),
		experience: list({ type: "integer", title: "Points" }, { "x-editor": "curve" }),
		resists: {
			type: "object",
			propertyNames: { enum: ["fire", "frost", "shock"] },
			additionalProperties: number,
		},
		bonds: { type: "object", propertyNames: { "x-ref": "heroes" }, additionalProperties: number },
		flags: {
			type: "object",
			patternProperties: { "^is": { type: "boolean" }, "^max": number },
			additionalProperties: false,
		},
		attack: { $ref: "#/$defs/effect" },
		skills: list(
			object(
				{
					name: text,
					effects: list({ $ref: "#/$defs/effect" }),
					scaling: list(object({ level: { type: "integer" }, power: number, note: text }), {
						"x-editor": "curve",
					}),
				},
				{ required: ["name"] },
			),
		),
		price: {
			anyOf: [
				number,
				object({ gems: number }, { title: "Gems", additionalProperties: false }),
				object({ quest: text }, { title: "Quest", additionalProperties: false }),
			],
		},
		plan: { $ref: "#/$defs/step" },
		notes: {},
	},
	if: { required: ["movement"], properties: { movement: { const: "flies" } } },
	// biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
	then: { properties: { altitude: { ...number, title: "Cruising height" } } },
	dependentRequired: { mana: ["manaRegen"] },
	$defs: {
		effect: {
			oneOf: [
				effect("damage", { amount: number }, ["amount"]),
				effect("stun", { seconds: number }, ["seconds"]),
			],
		},
		step: object({
			does: text,
			steps: list({ $ref: "#/$defs/step" }),
			otherwise: { $ref: "#/$defs/step" },
		}),
	},
};

export const ARIA = `{
  "id": "aria",
  "name": "Aria",
  "guid": "7f3a-11",
  "portrait": "faces/aria.svg",
  "banner": "art/faces/bram.svg",
  "barks": ["hello.ogg"],
  "story": "Raised by hawks.\\nNever came down.",
  "released": "2031-03-04",
  "retires": "2033-01-02T18:30:00+02:00",
  "tint": "#F80",
  "aura": "#33669980",
  "home": "fjords",
  "roles": ["tank", "mage"],
  "travels": ["coast", "moor"],
  "movement": "flies",
  "altitude": 40.0,
  "armour": 3,
  "spawn": [1, 2.50],
  "mount": null,
  "hit": "2d6",
  "sight": 30,
  "gold": { "min": 10, "max": 40 },
  "experience": [0, 100, 250, 450, 700],
  "resists": { "fire": 0.5 },
  "bonds": { "bram": 2 },
  "flags": { "isRare": true },
  "attack": { "kind": "damage", "chance": 0.50, "amount": 12 },
  "skills": [
    {
      "name": "Dive",
      "effects": [{ "kind": "stun", "seconds": 2 }, { "kind": "damage", "amount": 5 }],
      "scaling": [{ "level": 1, "power": 10, "note": "start" }, { "level": 10, "power": 50 }]
    }
  ],
  "price": { "gems": 5 },
  "plan": { "does": "patrol", "steps": [{ "does": "look", "otherwise": { "does": "nap" } }] },
  "notes": 7
}
`;

export const BRAM = `{
  "id": "bram",
  "name": "Bram",
  "gold": { "min": 20 }
}
`;

export const face = (colour) =>
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="${colour}"/></svg>`;

export function guild(files = {}) {
	return {
		"muster.json": {
			format: 1,
			name: "Guild",
			collections: {
				heroes: { files: "heroes/*.json", recordSchema: "hero.schema.json", label: "name" },
				sayings: { files: "sayings.json", recordSchema: "saying.json", records: "/*", id: "$key" },
			},
		},
		"hero.schema.json": HERO,
		"saying.json": { title: "Saying", anyOf: [text, list(text)] },
		"sayings.json": { hello: "Well met.", farewell: ["Go well.", "Until then."] },
		"heroes/aria.json": ARIA,
		"heroes/bram.json": BRAM,
		"art/faces/aria.svg": face("orange"),
		"art/faces/aria.svg.meta": "",
		"art/faces/bram.svg": face("teal"),
		"sounds/hello.ogg": "",
		...files,
	};
}
