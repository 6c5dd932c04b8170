import { expect, test } from "vitest";
import { Compiler } from "../../../renderer/compiler/compiler.ts";

/** A tab on `id` in a list of records, which `rewrite` replaces. */
function tabOn(id, records, idRule = "id") {
	const compiler = new Compiler();
	const write = (file, value) => {
		const source = JSON.stringify(value);
		compiler.update([{ file, source, saved: source }]);
	};
	const items = { files: "items.json", recordSchema: "any.json", records: "/*", id: idRule };
	write("muster.json", { format: 1, collections: { items } });
	write("any.json", {});
	const bookmark = { tab: 1, record: { collection: "items", id } };
	function rewrite(next) {
		write("items.json", next);
		return compiler.snapshot(bookmark).sighting.view?.own;
	}
	rewrite(records);
	return { compiler, bookmark, rewrite };
}

const [SWORD, AXE] = [{ id: "sword" }, { id: "axe" }];

test("a tab keeps its record through an id that another has, and deletes that one", () => {
	const { compiler, bookmark, rewrite } = tabOn("sword2", [SWORD, { id: "sword2", price: 2 }]);
	expect(rewrite([SWORD, { id: "sword", price: 2 }]).price).toBe(2);
	expect(JSON.parse(compiler.remove(bookmark).value[0].text)).toEqual([SWORD]);
	expect(rewrite([SWORD, { id: "sword3", price: 2 }]).id).toBe("sword3");
});

test("even where the two are then alike", () => {
	const { rewrite } = tabOn("sword2", [SWORD, { id: "sword2" }]);
	rewrite([SWORD, SWORD]);
	rewrite([SWORD, SWORD]);
	expect(rewrite([SWORD, { id: "sword3" }]).id).toBe("sword3");
});

test("it follows its id when the file is reordered and the record changed at once", () => {
	const dearer = { ...SWORD, price: 9 };
	expect(tabOn("sword", [SWORD, AXE]).rewrite([AXE, dearer])).toEqual(dearer);
});

test("it does not take up with another when its record goes and others move", () => {
	expect(tabOn("sword", [SWORD, AXE]).rewrite([AXE, { id: "bow" }])).toBeUndefined();
});

test("where ids are places, it follows its record up the list", () => {
	expect(tabOn("1", ["a", "b", "c"], "$key").rewrite(["b", "c"])).toBe("b");
});
