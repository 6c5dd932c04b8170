import { describe, expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { editCarryingReferences } from "../../../core/references/carry-along.ts";
import { locatedUsesOf } from "../../../core/references/located-uses.ts";
import { renameRecord } from "../../../core/references/rename.ts";
import { searchProject } from "../../../core/references/search.ts";
import { unusedRecords } from "../../../core/references/unused.ts";
import { compileProject, summary } from "../projects.ts";

const list = (name, more = {}) => ({
	files: `${name}.json`,
	recordSchema: "any.json",
	records: "/*",
	...more,
});
const recordAt = ({ collections }, address) =>
	collections.get(address.split("/")[0]).records.get(address.split("/")[1]);
const changed = (before, changes) => {
	expect(changes).toMatchObject({ ok: true });
	return compile(applyChanges(before.sources, changes.value));
};
const rename = (before, address, id, options) =>
	renameRecord(before, recordAt(before, address), id, options);

function armoury(files = {}, weapons = {}) {
	const gear = { to: ["weapons", "armour"], none: ["none"] };
	return compileProject(
		{
			weapons: { files: "weapons/*.json", recordSchema: "weapon.json", ...weapons },
			armour: list("armour"),
			units: list("units", {
				recordSchema: "unit.json",
				refs: {
					"/kit": gear,
					"/spare": "weapons",
					"/stock": { to: "weapons", keys: true },
					"/code": { to: "weapons", by: "code" },
				},
			}),
			notes: list("notes"),
		},
		{
			"any.json": {},
			"weapon.json": { properties: { id: { pattern: "^[^!]*$" } } },
			"unit.json": {
				properties: { main: { "x-ref": "weapons", default: "sword" }, spare: { default: "sword" } },
			},
			"weapons/sword.json": '// Sharp\n{ "id": "sword", "code": 7, "price": 1.0 }',
			"weapons/long.json": '{ "id": "long", "$extends": "sword", "code": 8 }',
			"armour.json": [{ id: "mail" }, { id: "hat" }],
			"notes.json": [{ id: "a", text: "Not a sword" }],
			"units.json": `[
				{ "id": "base", "$abstract": true, "main": "sword", "stock": { "sword": 1 } },
				{ "id": "heir", "$extends": "base", "stock": { "sword": 2 }, "code": 7 },
				{ "id": "wip", "$draft": true, "kit": ["mail", "sword", "none"] }
			]`,
			...files,
		},
	);
}

describe("a rename", () => {
	test("reaches every kind of use, and changes no other text", () => {
		const before = armoury();
		const renamed = changed(before, rename(before, "weapons/sword", "blade"));
		const swap = (text) =>
			text.replaceAll('"sword"', '"blade"').replace("/sword.json", "/blade.json");
		expect(renamed.sources).toEqual(new Map([...before.sources].map((entry) => entry.map(swap))));
		expect(summary(renamed)).toEqual([]);
	});

	test("keeps the old id on request, and drops it when it is taken up again", () => {
		const before = armoury();
		const renamed = changed(before, rename(before, "weapons/sword", "blade", { keepOldId: true }));
		expect(renamed.sources.get("weapons/blade.json")).toContain(
			'"id": "blade", "$formerIds": ["sword"],',
		);
		expect(rename(renamed, "weapons/long", "sword").message).toContain("former id of 'blade'");
		expect(changed(renamed, rename(renamed, "weapons/blade", "sword")).sources).toEqual(
			before.sources,
		);
	});

	test("keeps integers integers, and follows into ids that are made of references", () => {
		const before = compileProject(
			{
				items: list("items"),
				recipes: list("recipes", { id: ["item", "tier"], refs: { "/item": "items" } }),
				books: list("books", { id: "$key", refs: { "/*": "recipes" } }),
			},
			{
				"any.json": {},
				"items.json": '[{"id":1}]',
				"recipes.json": '[{"item":1,"tier":"a"}]',
				"books.json": '{"x":["1:a"]}',
			},
		);
		const big = "9007199254740993";
		const { sources } = changed(before, rename(before, "items/1", big));
		for (const file of ["items.json", "recipes.json", "books.json"])
			expect(sources.get(file)).toBe(before.sources.get(file).replace("1", big));
		expect(changed(before, rename(before, "recipes/1:a", "1:b")).sources.get("books.json")).toBe(
			'{"x":["1:b"]}',
		);
		expect(changed(before, rename(before, "books/x", "__proto__")).sources.get("books.json")).toBe(
			'{"__proto__":["1:a"]}',
		);
		expect(rename(before, "recipes/1:a", "z").message).toContain("2 parts: item:tier");
	});

	test.each(["$key", "$file"])("takes along an id that only repeats its %s", (id) => {
		const inKey = id === "$key";
		const before = compileProject(
			{ items: list("items/*", { id, records: inKey ? "/*" : "" }) },
			{ "any.json": {}, "items/a.json": inKey ? '{"a":{"id":"a"}}' : '{"id":"a"}' },
		);
		expect(changed(before, rename(before, "items/a", "b")).sources.get("items/b.json")).toBe(
			before.sources.get("items/a.json").replaceAll('"a"', '"b"'),
		);
	});

	test("reaches a schema's choices and conditions, and a file's references beside its records", () => {
		const weapon = { "x-ref": "items", enum: ["sword", "axe"] };
		const unit = {
			properties: { weapon, icon: { enum: ["sword", "other"] } },
			if: { properties: { weapon: { const: "sword" }, spare: { const: "sword" } } },
		};
		const before = compileProject(
			{
				items: list("items"),
				units: {
					files: "units.json",
					schema: "file.json",
					records: "/all/*",
					refs: { "/spare": "items" },
				},
			},
			{
				"any.json": {},
				"file.json": { properties: { prize: weapon, all: { items: unit } } },
				"items.json": [{ id: "sword" }, { id: "axe" }],
				"units.json": { prize: "sword", all: [{ id: "a", weapon: "sword" }] },
			},
		);
		const uses = locatedUsesOf(before, recordAt(before, "items/sword"));
		expect(uses.map(({ kind, pointer }) => `${kind} ${pointer}`)).toEqual([
			"file /prize",
			"reference /all/0/weapon",
		]);
		const { sources } = changed(before, rename(before, "items/sword", "blade"));
		for (const file of ["file.json", "units.json"]) {
			const text = before.sources.get(file);
			expect(sources.get(file)).toBe(text.replace(/"sword"(?!,\s*"other")/g, '"blade"'));
		}
	});

	test("keeps a file in its folder, whatever the id", () => {
		expect(rename(armoury(), "weapons/long", "../../x").value[0].file).toBe("weapons/-..-x.json");
		expect(rename(armoury({}, { id: "$file" }), "weapons/long", "../x").message).toContain(
			"can't be a file's name",
		);
	});

	test("is not stopped by an error that was there already, or by a broken file that can't refer", () => {
		const before = armoury({ "weapons/long.json": { id: "long", $draft: 1 }, "notes.json": "[" });
		expect(rename(before, "weapons/long", "tall").ok).toBe(true);
	});

	test.each([
		["long", {}, "already a record"],
		["Long", {}, "already a file weapons/long.json"],
		["", {}, "can't be empty"],
		["a\nb", {}, "control character"],
		["a#/b", {}, "'#/'"],
		["bad!", {}, "won't do"],
		["none", {}, "means that there is none"],
		["mail", {}, "armour/mail"],
		["blade", { "units.json": "[" }, "units.json can't be read"],
		["blade", { "unit.json": "{" }, "schema of units is broken"],
		["blade", { "weapons/twin.json": { id: "sword" } }, "Two records"],
	])("to %j is refused (case %#)", (id, files, reason) => {
		expect(rename(armoury(files), "weapons/sword", id)).toEqual({
			ok: false,
			message: expect.stringContaining(reason),
		});
	});
});

test("references follow the field that they go by, but not onto another record's value", () => {
	const before = armoury();
	const setCode = (value) =>
		editCarryingReferences(before, [
			{
				record: recordAt(before, "weapons/sword"),
				operations: [{ kind: "set", path: ["code"], value }],
			},
		]);
	expect(changed(before, setCode(70)).sources.get("units.json")).toBe(
		before.sources.get("units.json").replace("7", "70"),
	);
	expect(setCode(8).message).toContain("weapons/long");
});

test("each use is listed once, where it is written", () => {
	const project = armoury();
	const uses = locatedUsesOf(project, recordAt(project, "weapons/sword"));
	expect(uses.map(({ kind, record, pointer }) => `${kind} ${record} ${pointer}`)).toEqual([
		"default null /properties/main/default",
		"default null /properties/spare/default",
		"reference units/base /0/main",
		"reference units/base /0/stock/sword",
		"reference units/heir /1/stock/sword",
		"reference units/heir /1/code",
		"reference units/wip /2/kit/1",
		"extends weapons/long /$extends",
	]);
});

test("unused records are sought only where something could refer", () => {
	const { records, roots } = unusedRecords(armoury());
	expect(records.map(({ id }) => id)).toEqual(["long", "hat"]);
	expect(roots).toEqual(["units", "notes"]);
	expect(unusedRecords(armoury({ "units.json": "[" })).records).toEqual([]);
});

test("a search finds ids, keys and values in any case, and counts past its limit", () => {
	const { listed, total, records } = searchProject(armoury(), " SWORD", 3);
	expect(listed.map(({ record, path }) => `${record.id} ${path}`)).toEqual([
		"long $extends",
		"sword id",
		"base main",
	]);
	expect({ total, records }).toEqual({ total: 7, records: 6 });
});
