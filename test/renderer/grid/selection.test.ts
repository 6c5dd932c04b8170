import { expect, test } from "vitest";
import { afterKey, boxOf, single } from "../../../renderer/grid/selection.ts";

const EXTENT = { rows: 100, columns: 5 };

/** From row 20, column 2. */
function after(keys: string) {
	return keys.split(",").reduce(
		(selection, chord) => {
			const stroke = {
				key: chord.split("+").at(-1),
				shift: chord.includes("Shift"),
				command: chord.includes("Ctrl"),
			};
			return afterKey(selection, stroke, EXTENT, 15);
		},
		single({ row: 20, column: 2 }),
	);
}

test.each([
	["PageDown,Home", [35, 35, 0, 0]],
	["PageUp,PageUp,End", [0, 0, 4, 4]],
	["Ctrl+End", [99, 99, 4, 4]],
	["Ctrl+ArrowDown,ArrowDown,ArrowDown", [100, 100, 2, 2]],
	["Ctrl+Shift+ArrowDown,Shift+ArrowDown,Shift+ArrowUp", [20, 98, 2, 2]],
	["Ctrl+Shift+Home", [0, 20, 0, 2]],
	["Shift+ArrowDown,ArrowRight", [20, 20, 3, 3]],
	["Shift+ ,Shift+ArrowUp", [19, 20, 0, 4]],
	["Ctrl+ ,Shift+ArrowRight", [0, 99, 2, 3]],
	["Ctrl+a", [0, 99, 0, 4]],
	["Tab,Tab,Tab", [21, 21, 0, 0]],
	["Home,Shift+Tab", [19, 19, 4, 4]],
])("%s selects rows and columns %j", (keys, [top, bottom, left, right]) => {
	expect(boxOf(after(keys), EXTENT)).toEqual({ top, bottom, left, right });
});

test("Tab leaves the grid at either end", () => {
	expect(after("Ctrl+Home,Shift+Tab")).toBeUndefined();
	expect(after("Ctrl+End,ArrowDown,Tab")).toBeUndefined();
});
