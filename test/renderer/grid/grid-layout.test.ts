import { expect, test } from "vitest";
import { afterRenaming, gridLayoutIn, PLAIN_LAYOUT } from "../../../renderer/grid/grid-layout.ts";

const arranged = (name) => ({
	widths: [[name, 90]],
	order: [name, "id"],
	hidden: [name],
	frozen: 2,
	sort: { column: name, descending: true },
});

test("a stored layout is read back, and what makes no sense in one is dropped", () => {
	expect(gridLayoutIn(arranged("hp"))).toEqual(arranged("hp"));
	expect(gridLayoutIn({ widths: [["hp", "wide"], 3], order: 7, frozen: "all", sort: [] })).toEqual(
		PLAIN_LAYOUT,
	);
});

test("a renamed column keeps its arrangement, and a removed one gives it to no other", () => {
	expect(afterRenaming(arranged("hp"), ["id", "hp"], ["id", "health"])).toEqual(arranged("health"));
	expect(afterRenaming(arranged("hp"), ["id", "hp"], ["id"])).toEqual(arranged("hp"));
});
