import { expect, test } from "vitest";
import { sheetOf, UNITS } from "./sheet.ts";

const type = (text) => ({ kind: "type", text });

test("a cell says where its value comes from, and shows a label or a summary", () => {
	const { cell } = sheetOf();
	expect(cell("cub", "attack.range")).toMatchObject({
		text: "2",
		origin: "inherited",
		base: { label: "Wolf" },
	});
	expect(cell("cub", "health").origin).toBe("override");
	expect(cell("hare", "speed")).toMatchObject({ text: "5", origin: "default" });
	expect(cell("hare", "prey").origin).toBe("absent");
	expect(cell("wolf", "prey")).toMatchObject({
		text: "hare",
		shown: "Brown hare",
		target: { id: "hare" },
	});
	expect(cell("hare", "tags")).toMatchObject({ text: '["shy","quick"]', shown: "shy, quick" });
});

test("a list of objects shows what each is called, or refers to", () => {
	const drops = [{ name: "pelt" }, { count: 2, of: "b" }, { kind: "gold" }];
	const units = [
		{ id: "a", drops },
		{ id: "b", name: "Bone", drops: [{ count: 1 }] },
	];
	const { cell } = sheetOf(units, { refs: { "/drops/*/of": "units" } });
	expect([cell("a", "drops").shown, cell("b", "drops").shown]).toEqual([
		"pelt, Bone, gold",
		"1 item",
	]);
});

test("a cell shows its problem, and what is saved", () => {
	const { cell, edit } = sheetOf();
	edit(0, "health", type("-5"));
	expect(cell("wolf", "health")).toMatchObject({ was: "100", problem: { severity: "error" } });
	expect(cell("wolf", "speed")).toMatchObject({ was: undefined, problem: undefined });
	edit(2, "health", { kind: "clear" });
	expect(cell("hare", "health").problem.message).toMatch(/needs 'health'/);
});

test("a derived column shows its value or its fault, and can't be typed in", () => {
	const { cell, edit } = sheetOf(UNITS, { derived: { odd: "1 / (health - 7)" } });
	expect(cell("wolf", "odd")).toMatchObject({ shown: "0.0107527", text: String(1 / 93) });
	expect(cell("hare", "odd").problem.message).toMatch(/0|zero/);
	expect(edit(0, "odd", type("1"))).toMatch(/derived/);
});

test("a record that repeats an id is no row, and the grid says why", () => {
	const { look } = sheetOf([...UNITS, UNITS[0]]);
	expect(look()).toMatchObject({ count: 3, obstacle: { code: "duplicate-id" } });
});

test.each([
	["health", ">35", ["wolf"]],
	["health", ">= 35", ["wolf", "cub"]],
	["health", "<35", ["hare"]],
	["health", "7..35", ["cub", "hare"]],
	["health", "10", []],
	["health", "!=7", ["wolf", "cub"]],
	["health", ">", ["wolf", "cub", "hare"]],
	["speed", "=5", ["hare"]],
	["size", "=", ["wolf", "cub"]],
	["size", "!=", ["hare"]],
	["name", "!W", ["cub"]],
	["name", "=wol", []],
	["name", "<d", ["cub", "hare"]],
	["prey", "brown", ["wolf", "cub"]],
	["prey", "=hare", ["wolf", "cub"]],
	["tags", "shy", ["hare"]],
])("the filter on %s of %s keeps %j", (column, typed, kept) => {
	const { ask, ids } = sheetOf();
	ask({ filters: [[column, typed]] });
	expect(ids()).toEqual(kept);
});

test("a search wants every word somewhere in the row", () => {
	const { ask, ids } = sheetOf();
	ask({ search: "BROWN 35" });
	expect(ids()).toEqual(["cub"]);
});

test("a sort counts digits as numbers, and puts empty cells last both ways", () => {
	const { ask, ids } = sheetOf([
		{ id: "none" },
		{ id: "ten", name: "orc 10" },
		{ id: "two", name: "Orc 2" },
	]);
	ask({ sort: { column: "name", descending: false } });
	expect(ids()).toEqual(["two", "ten", "none"]);
	ask({ sort: { column: "name", descending: true } });
	expect(ids()).toEqual(["ten", "two", "none"]);
});

test("under a sort and a filter, no edit moves a row until the designer asks", () => {
	const { ask, ids, edit, look, undoAll } = sheetOf();
	ask({ sort: { column: "health", descending: false }, filters: [["health", "<200"]] });
	edit(1, "health", type("36"));
	expect(look().isStale).toBe(false);
	edit(0, "health", type("500"));
	edit(0, "id", type("rabbit"));
	edit(1, "id", { kind: "duplicate" });
	edit(0, "id", { kind: "add" });
	expect(ids()).toEqual(["rabbit", "cub", "cub-copy", "wolf", "untitled"]);
	expect(look().isStale).toBe(true);
	edit(1, "id", { kind: "delete" });
	undoAll();
	expect(ids()).toEqual(["hare", "cub", "wolf"]);
	expect(look().isStale).toBe(false);
	edit(0, "health", type("500"));
	ask({ serial: 1 });
	expect(ids()).toEqual(["cub", "wolf"]);
});

test("the tally counts what is filled, and sums only numbers", () => {
	expect(sheetOf().tally([0, 2], ["name", "speed", "size"])).toEqual({
		filled: 7,
		numbers: 3,
		sum: 5.2,
	});
});
