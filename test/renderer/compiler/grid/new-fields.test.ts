import { expect, test } from "vitest";
import { sheetOf, UNITS } from "./sheet.ts";

const BARE = { type: "object", properties: { id: { type: "string" }, name: { type: "string" } } };

function pasting(sheet, text, strangers) {
	return sheet.edit(0, "id", { kind: "paste", text, onward: sheet.names(), strangers });
}

test("a designer's own table gives an empty collection its fields", () => {
	const sheet = sheetOf([], {}, BARE);
	const text =
		"Weapon\tMax HP\tRange (m)\tTwo handed\tCode\nWar axe\t12\t1,5\tTRUE\t007\nBow\t7\t20\t\t12\n";
	expect(pasting(sheet, text, undefined)).toMatch(/no column called 'Max HP', /);
	expect(sheet.isUnchanged()).toBe(true);
	expect(pasting(sheet, text, "add")).toBeUndefined();
	expect(sheet.written()).toEqual([
		{ id: "war-axe", name: "War axe", maxHP: 12, range: 1.5, twoHanded: true, code: "007" },
		{ id: "bow", name: "Bow", maxHP: 7, range: 20, code: "12" },
	]);
	expect(sheet.look().columns.slice(2)).toMatchObject([
		{ types: ["integer"], field: { label: "Max HP" } },
		{ field: { label: "Range", unit: "m" } },
		{ types: ["boolean"] },
		{ types: ["string"] },
	]);
	expect(sheet.problems()).toEqual([]);
});

test("records that are there get a new column's cells, or go without", () => {
	const text = "id\tFears\thealth\nhare\twolf\t8\n";
	const [adding, skipping] = [sheetOf(), sheetOf()];
	pasting(adding, text, "add");
	expect(adding.written()).toEqual(UNITS.with(2, { ...UNITS[2], health: 8, fears: "wolf" }));
	expect(adding.cell("hare", "fears").shown).toBe("Wolf");
	pasting(skipping, text, "skip");
	expect(skipping.written()).toEqual(UNITS.with(2, { ...UNITS[2], health: 8 }));
});

test.each([
	["id\tmana\thealth\nhare\t1\tfew", /Health: .*whole number/],
	["id\tname\t\nhare\tHare\t1", /Column 3 .* has no heading/],
	["id\tname\tmana\tMana\nhare\tHare\t1\t2", /already a field called 'mana'/],
])("a bad paste of %j adds no field", (text, refusal) => {
	const sheet = sheetOf();
	expect(pasting(sheet, text, "add")).toMatch(refusal);
	expect(sheet.names()).toEqual(sheetOf().names());
});

test("words with no header stay records", () => {
	const sheet = sheetOf([], {}, BARE);
	expect(pasting(sheet, "axe\tWar axe\nbow\tBow", undefined)).toBeUndefined();
	expect(sheet.ids()).toEqual(["axe", "bow"]);
});
