import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { changesForNewCollection } from "../../../core/shape/new-collection.ts";
import { compileProject, sourcesOf, summary } from "../projects.ts";

const SCHEMA = { type: "object", properties: { id: { type: "string" } } };

function add(before, name = "spells", schema = SCHEMA, options = {}) {
	const changes = changesForNewCollection(before, name, schema, options);
	if (!changes.ok) return changes.message;
	const after = compile(applyChanges(before.sources, changes.value));
	expect(summary(after)).toEqual(summary(before));
	for (const [other, { files }] of before.collections)
		expect(after.collections.get(other).files).toEqual(files);
	const { files, settings } = after.collections.get(name);
	return [settings.schema, ...files];
}

const withItems = (files, schema, data) =>
	compileProject({ items: { files, recordSchema: schema } }, { [schema]: {}, [data]: { id: "a" } });

test("an empty project gets a folder for schemas and one for data", () => {
	const empty = compile(sourcesOf({ "muster.json": { format: 1 } }));
	expect(add(empty)).toEqual(["schemas/spells.json", "data/spells.json"]);
	expect(add(empty, "curves", "muster:curve")).toEqual(["muster:curve", "data/curves.json"]);
	expect(add(empty, "Boss (hard) [*]")[1]).toBe("data/Boss-hard.json");
});

test.each([
	["game/items.json", "defs/items_schema.json", "game/items.json", "defs/spells_schema.json"],
	["game/items/all.json", "defs/item.json", "game/items/all.json", "defs/spells.json"],
	["game/items/*.json", "item.schema.json", "game/items/a.json", "spells.schema.json"],
	["game/items.json", "game/item.json", "game/items.json", "schemas/spells.schema.json"],
])("new files go where %s and %s are", (files, schema, data, expected) => {
	expect(add(withItems(files, schema, data))).toEqual([expected, "game/spells.json"]);
});

test("no other collection's glob takes in the new file, however wide it is", () => {
	expect(add(withItems("*.json", "item.json", "a.json"))[1]).toBe("spells/spells.json");
	expect(add(withItems("**/*.json", "item.json", "a.json"))[1]).toBe("spells.json");
});

test("no file is written over, whether the project reads it or not", () => {
	const before = withItems("data/Spells.json", "schemas/spells.json", "data/Spells.json");
	const exists = (path) => path === "data/spells/spells.json";
	expect(add(before, "spells", SCHEMA, { exists })).toEqual([
		"schemas/spells.schema.json",
		"spells.json",
	]);
});

test.each([
	["", "A collection needs a name."],
	["a/b", "A collection's name can't hold a slash or end in #."],
	["Items", "There is already a collection called 'items'."],
])("the name '%s' is refused", (name, message) => {
	expect(add(withItems("a.json", "item.json", "a.json"), name)).toBe(message);
});
