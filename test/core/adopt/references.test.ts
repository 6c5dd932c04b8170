import { expect, test } from "vitest";
import { adopted, times } from "./folders.ts";

const ITEMS = times(100, (i) => ({ id: i + 1, code: `item${i + 1}`, name: `Item ${i + 1}` }));

/** What is proposed for `shops`, whose records have these fields. */
function proposed(fields, files = { "items.json": ITEMS }) {
	const { findings, collections, problems } = adopted({
		...files,
		"shops.json": fields.map((each, i) => ({ id: `shop${i}`, ...each })),
	});
	expect(problems).toEqual([]);
	const { references } = findings.collections.find(({ name }) => name === "shops");
	return {
		refs: collections.shops.refs,
		unwritten: references.filter(({ verdict }) => verdict !== "holds"),
	};
}

test.each([
	[
		"by a number that is named for its collection",
		[{ itemId: 3 }, { itemId: 0 }],
		{ "/itemId": { to: "items", none: [0] } },
	],
	[
		"by another unique field",
		[{ sells: ["item1", "item2"] }],
		{ "/sells/*": { to: "items", by: "code" } },
	],
	[
		"by keys",
		[{ stock: { item1: 5, item2: 1 } }, { stock: { item3: 1 } }],
		{ "/stock": { to: "items", by: "code", keys: true } },
	],
	[
		"to its own collection",
		[{ next: "shop1" }, { next: "" }],
		{ "/next": { to: "shops", none: [""] } },
	],
	[
		"by numbers that reach the last id and stop",
		times(25, (i) => ({ wares: [100 - i * 3] })),
		{ "/wares/*": "items" },
	],
	[
		"not by amounts that happen to be ids",
		times(25, (i) => ({ gold: 100 - i, prices: [100 - i], itemCount: i + 1 })),
		undefined,
	],
	["not by one word that happens to be an id", [{ sign: "item1" }], undefined],
	[
		"not by a copy of its own id",
		[{ slug: "shop0" }, { slug: "shop1" }, { slug: "shop2" }],
		undefined,
	],
])("%s", (_, fields, refs) => expect(proposed(fields)).toEqual({ refs, unwritten: [] }));

test("to several collections", () => {
	const files = { "weapons.json": [{ id: "axe" }, { id: "bow" }], "armour.json": [{ id: "cap" }] };
	expect(proposed([{ gear: ["axe", "bow", "cap"] }], files).refs).toEqual({
		"/gear/*": { to: ["weapons", "armour"] },
	});
});

test("a near miss is located and not written, and neither are a few small numbers", () => {
	const { refs, unwritten } = proposed([{ item: "item1", wares: [1, 2, 3] }, { item: "iten2" }]);
	expect(refs).toBeUndefined();
	expect(unwritten).toMatchObject([
		{
			place: "/item",
			verdict: "near-miss",
			uses: 2,
			misses: [{ file: "shops.json", pointer: "/1/item" }],
		},
		{ place: "/wares/*", verdict: "possible", misses: [] },
	]);
});

test("a place that refers in one collection is a near miss in another, though nothing there is found", () => {
	const files = { "items.json": ITEMS, "chests.json": [{ id: "a", item: "item1" }] };
	const { unwritten } = proposed([{ item: "gone", sign: { item: "painted" } }], files);
	expect(unwritten).toMatchObject([{ place: "/item", verdict: "near-miss" }]);
});

test("what a schema's x-ref says is not said again", () => {
	const schema = { type: "object", properties: { id: {}, item: { "x-ref": "items" } } };
	expect(
		proposed([{ item: 1 }], { "items.json": ITEMS, "shop.schema.json": schema }).refs,
	).toBeUndefined();
});

test("a reference gets no enum, and goes when its collection is unticked", () => {
	const { written, filesFor } = adopted({
		"elements.json": [{ id: "fire" }, { id: "ice" }],
		"spells.json": times(30, (id) => ({ id, element: id % 2 ? "fire" : "ice" })),
	});
	expect(JSON.parse(written.get("schemas/spells.schema.json")).properties.element).toEqual({
		type: "string",
	});
	const alone = filesFor([{ name: "spells", places: ["/element"] }]);
	expect([...alone.keys()]).toEqual(["schemas/spells.schema.json", "muster.json"]);
	expect(alone.get("muster.json")).not.toContain("element");
});
