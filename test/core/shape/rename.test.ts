import { expect, test } from "vitest";
import { compileProject } from "../projects.ts";
import { add, fields, refusal, remove, rename, shaped, units } from "./shaping.ts";

const HAND_WRITTEN = `{
	"$schema": "http://json-schema.org/draft-04/schema#",
	// Keep in step with the server.
	"required": ["hp",   "id"],
	"dependencies": { "hp": ["regen"], "shield": ["hp"] },
	"default": { "id": "new", "hp": 1.0, "regen": 0 },
	"properties": {
		"id": { "type": "string" },
		"hp": { "title": "Hp", "type": "number" }, /* whole, for now */
		"regen": { "$ref": "#/properties/hp" },
		"shield": { "type": "number" }
	}
}`;

const RECORDS = `[
	{ "id": "base", "$abstract": true, "hp": 1.50, "regen": 1 }, // all have this
	{ "id": "heir", "$extends": "base" },
	{ "hp": 9007199254740993, "id": "idea", "$draft": true, "regen": 2 }
]`;

test("a rename changes the key wherever it is written, and no other byte", () => {
	const before = units(HAND_WRITTEN, RECORDS);
	const { text, problems, changedRecords, examples } = shaped(before, rename("hp", "hitPoints"));
	const expected = HAND_WRITTEN.replaceAll('hp"', 'hitPoints"').replace("Hp", "Hit points");
	expect(text("unit.json")).toBe(expected);
	expect(text("units.json")).toBe(RECORDS.replaceAll('"hp"', '"hitPoints"'));
	expect(problems).toEqual([]);
	expect(changedRecords).toEqual(new Map([["units", 2]]));
	expect(examples[0]).toEqual({
		record: "units/base",
		before: "hp: 1.50",
		after: "hitPoints: 1.50",
	});
});

test("conditions, union branches and the definitions behind allOf follow", () => {
	const schema = (key) => ({
		$schema: "https://json-schema.org/draft/2020-12/schema",
		$defs: { named: { properties: { id: {}, [key]: { type: "string" } } } },
		allOf: [{ $ref: "#/$defs/named" }],
		oneOf: ["melee", "ranged"].map((tag) => ({
			properties: { [key]: { const: tag, "x-figures": ["/range", `/${key}`] } },
		})),
		if: { properties: { [key]: { const: "ranged" } }, required: [key] },
		else: { not: { required: [key, "range"] } },
		dependentRequired: { range: [key] },
		dependentSchemas: { [key]: { required: ["id"] } },
		examples: [{ id: "a", [key]: "melee" }],
	});
	const before = units(schema("kind"), [{ id: "a", kind: "ranged", range: 3 }]);
	const { json, problems } = shaped(before, rename("kind", "role"));
	expect(JSON.stringify(json("unit.json"))).toBe(JSON.stringify(schema("role")));
	expect(problems).toEqual([]);
});

test("a shared definition changes all its users, and the preview says so", () => {
	const cost = { $ref: "cost.json" };
	const before = units(
		fields({ cost, upgrades: { type: "array", items: cost }, loot: { properties: { gold: {} } } }),
		[{ id: "a", cost: { gold: 1 }, upgrades: [{ gold: 2 }], loot: { gold: 3 } }],
		{},
		{
			"cost.json": { properties: { gold: { type: "number" } }, additionalProperties: false },
			"weapon.json": fields({ cost: { ...cost, required: ["gold"], default: { gold: 0 } } }),
			"weapons.json": [{ id: "bow", cost: { gold: 4 } }],
		},
	);
	const { json, notes, problems, changedRecords } = shaped(before, rename("cost.gold", "coins"));
	expect(json("units.json")).toEqual([
		{ id: "a", cost: { coins: 1 }, upgrades: [{ coins: 2 }], loot: { gold: 3 } },
	]);
	expect(json("weapons.json")).toEqual([{ id: "bow", cost: { coins: 4 } }]);
	expect(json("weapon.json").properties.cost).toEqual({
		...cost,
		required: ["coins"],
		default: { coins: 0 },
	});
	expect(notes).toEqual([
		"The definition is shared, so this also changes upgrades in units and cost in weapons.",
	]);
	expect([...changedRecords.keys(), ...problems]).toEqual(["units", "weapons"]);
});

test("a whole file's schema is followed into what is beside the records, and into itself", () => {
	const unit = { $ref: "#/definitions/unit" };
	const before = compileProject(
		{ units: { files: "units.json", schema: "file.json", records: "/all/*", id: "$key" } },
		{
			"file.json": {
				definitions: { unit: { properties: { hp: {}, spawns: { items: unit } } } },
				properties: { fallback: unit, all: { additionalProperties: unit }, hp: {} },
			},
			"units.json": { hp: 0, fallback: { hp: 1 }, all: { hp: { hp: 2, spawns: [{ hp: 3 }] } } },
		},
	);
	expect(shaped(before, rename("hp", "life")).json("units.json")).toEqual({
		hp: 0,
		fallback: { life: 1 },
		all: { hp: { life: 2, spawns: [{ life: 3 }] } },
	});
});

test("muster.json's id, label, refs and by follow, and so does by in a schema", () => {
	const byName = { to: "weapons", by: "name" };
	const before = units(
		fields({ drops: { items: { properties: { item: {} } } }, held: { "x-ref": byName } }),
		[{ id: "a", drops: [{ item: "Bow" }], held: "Bow" }],
		{ refs: { "/drops/*/item": byName } },
	);
	const ofUnits = shaped(before, [rename("drops", "loot"), rename("loot.*.item", "what")]);
	const { after, json, problems } = shaped(
		ofUnits.after,
		[rename("name", "title"), rename("id", "key")],
		{ collection: "weapons" },
	);
	const { collections } = json("muster.json");
	expect(collections.units.refs).toEqual({ "/loot/*/what": { to: "weapons", by: "title" } });
	expect(collections.weapons).toMatchObject({ id: "key", label: "title" });
	expect(json("unit.json").properties.held["x-ref"].by).toBe("title");
	expect(problems).toEqual([]);
	expect(refusal(after, remove("title"), "weapons")).toMatch(/find weapons by 'title'/);
	expect(refusal(after, remove("key"), "weapons")).toMatch(/is the id of weapons/);
});

test("a key that the schema does not name is renamed in its own collection alone", () => {
	const before = units({}, [{ id: "a", name: { constructor: 1 } }]);
	const { text, files } = shaped(before, rename("name.constructor", "__proto__"));
	expect(text("units.json")).toContain('"__proto__": 1');
	expect(files).toEqual(["units.json"]);
});

test("a problem that was there before is not called new under the field's new name", () => {
	const before = units(fields({ hp: { minimum: 0 } }), [{ id: "a", hp: -1 }]);
	const { newProblems, problems } = shaped(before, rename("hp", "life"));
	expect(problems).toEqual(["Life must be at least 0, but is −1."]);
	expect(newProblems).toEqual([]);
});

test.each([
	[rename("hp", "id"), "There is already a field called 'id'."],
	[rename("hp", "stray"), "units/a already has a value under 'stray', which would be lost."],
	[rename("hp", "$draft"), "'$draft' has a meaning of its own to Muster, so no field has it."],
	[rename("growth.points", "dots"), /muster:curve, which is built into Muster/],
])("%j is refused", (change, message) => {
	const schema = fields({ hp: {}, growth: { $ref: "muster:curve" } });
	expect(refusal(units(schema, [{ id: "a", hp: 1, stray: 2 }]), change)).toMatch(message);
});

test("nothing is changed under a built-in schema, or while a file can't follow", () => {
	expect(refusal(units({}, [], { recordSchema: "muster:item" }), remove("price"))).toMatch(
		/built into/,
	);
	expect(refusal(units(fields({ hp: {} }), "[{"), remove("hp"))).toMatch(/can't be read/);
	const brokenUser = { "weapon.json": { $ref: "unit.json", type: "thing" } };
	expect(refusal(units(fields({ hp: {} }), [], {}, brokenUser), remove("hp"))).toMatch(
		"The schema of weapons has an error",
	);
});

test("removing a field takes its values, its mentions, its refs and the rules that read it", () => {
	const rules = {
		required: ["pet"],
		dependencies: { pet: ["hp"], hp: ["id", "pet"] },
		if: { required: ["pet"] },
		else: { required: ["hp"] },
		anyOf: [{ required: ["pet"] }, { required: ["id"] }],
		not: { required: ["pet", "mount"] },
	};
	const before = units(
		fields({ pet: { type: "string" }, hp: {} }, rules),
		[{ id: "a", pet: "bow", hp: 1 }],
		{ label: "pet", refs: { "/pet": "weapons" } },
	);
	const { json, notes, problems } = shaped(before, remove("pet"));
	const left = { dependencies: { hp: ["id"] }, anyOf: [{ required: ["id"] }] };
	expect(json("unit.json")).toEqual(fields({ hp: {} }, left));
	expect(json("units.json")).toEqual([{ id: "a", hp: 1 }]);
	expect(json("muster.json").collections.units).toEqual({
		files: "units.json",
		recordSchema: "unit.json",
		records: "/*",
		refs: {},
	});
	expect(notes).toContain("A rule in unit.json that depends on 'pet' goes with it.");
	expect(problems).toEqual([]);
});

test("a field that others hang on is not removed", () => {
	const tagged = { oneOf: ["a", "b"].map((tag) => fields({ kind: { const: tag } })) };
	expect(refusal(units(tagged, []), remove("kind"))).toMatch("tells which form a record takes");
	const deciding = fields(
		{ kind: {} },
		{ if: { required: ["kind"] }, else: fields({ range: {} }) },
	);
	expect(refusal(units(deciding, []), remove("kind"))).toMatch("whether a record has 'range'");
	expect(refusal(units(HAND_WRITTEN, []), remove("hp"))).toMatch("takes its definition from 'hp'");
});

test("derived columns follow a field, also through a reference, and are named before it goes", () => {
	const weapon = fields({ hp: { type: "number" } });
	const schema = fields({ hp: { type: "number" }, weapon: { type: "string", "x-ref": "weapons" } });
	const derived = { total: "hp + weapon.hp" };
	const before = units(schema, [], { derived }, { "weapon.json": weapon });
	const renamed = shaped(before, rename("hp", "wear"), { collection: "weapons" });
	expect(renamed.json("muster.json").collections.units.derived.total).toBe("hp + weapon.wear");
	expect(renamed.problems).toEqual([]);
	const { notes, newProblems } = shaped(before, remove("hp"), { collection: "weapons" });
	expect(notes).toEqual(["The derived column 'total' of units reads this field."]);
	expect(newProblems).toMatchObject([{ file: "muster.json" }]);
	expect(refusal(before, rename("hp", "total"))).toMatch("already a derived column");
	expect(refusal(before, add("total", { kind: "text" }))).toMatch("already a derived column");
});
