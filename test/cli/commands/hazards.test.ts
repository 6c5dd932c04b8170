import { expect, test } from "vitest";
import { scratchFolder, textOf } from "../../scratch-folder.ts";
import { muster } from "../muster.ts";

const ITEMS = { files: "items.json", recordSchema: "item.json", records: "/*" };

function project(collections, items, schema = {}) {
	return scratchFolder({
		"muster.json": { format: 1, collections },
		"item.json": schema,
		"items.json": items,
	});
}

async function expectOnlyWithForce(folder, words, reason) {
	const before = textOf(folder, "items.json");
	expect(await muster(folder, ...words)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(reason),
	});
	expect(textOf(folder, "items.json")).toBe(before);
	expect((await muster(folder, ...words, "--force")).status).toBe(0);
}

test("a removal that would renumber what a reference means is refused", async () => {
	const items = { ...ITEMS, id: "$key", refs: { "/needs": "items" } };
	const folder = project({ items }, [{}, { needs: 2 }, {}, {}, {}]);
	expect((await muster(folder, "remove", "items/4")).status).toBe(0);
	await expectOnlyWithForce(folder, ["remove", "items/0"], "would refer to another record");
});

test("so is one that would take another collection's records along", async () => {
	const collections = { packs: { ...ITEMS, records: "" }, items: { ...ITEMS, records: "/list/*" } };
	const folder = project(collections, { id: "pack", list: [{ id: "gem" }] });
	await expectOnlyWithForce(folder, ["remove", "packs/pack"], "items/gem lies inside");
});

test("an edit that no schema can check is refused", async () => {
	const folder = project({ items: ITEMS }, [{ id: "gem" }], { type: "objcet" });
	await expectOnlyWithForce(folder, ["set", "items/gem#/price", "1"], "item.json:2:11");
});

test("setting a whole record keeps each mark that it doesn't name", async () => {
	const gem = { id: "gem", $formerIds: ["jewel"], $draft: true };
	const folder = project({ items: ITEMS }, [{ id: "base" }, gem]);
	await muster(folder, "set", "items/gem", '{ "$extends": "base", "price": 5 }');
	expect(JSON.parse(textOf(folder, "items.json"))[1]).toEqual({
		...gem,
		$extends: "base",
		price: 5,
	});
});
