import { expect, test } from "vitest";
import { armoury, ITEMS } from "../../armoury.ts";
import { muster, musterJson } from "../muster.ts";

test("a record is resolved, without defaults, and its numbers are as typed", async () => {
	const { stdout } = await muster(armoury(), "get", "items/long-sword");
	expect(Object.keys(JSON.parse(stdout)).sort()).toEqual(["id", "price", "serial", "tags"]);
	expect(stdout).toContain('"serial": 9007199254740993');
});

test.each([
	["items/sword#/price", "1.0\n"],
	["items/long-sword#/tags/0", '"sharp"\n'],
])("%s is the same JSON in either format", async (address, json) => {
	expect((await muster(armoury(), "get", address)).stdout).toBe(json);
	expect((await muster(armoury(), "get", address, "--format", "json")).stdout).toBe(json);
});

test("a collection is an array of its records", async () => {
	const { json } = await musterJson(armoury(), "get", "items");
	expect(json.map(({ id }) => id)).toEqual(["sword", "long-sword", "club"]);
});

test.each([
	["itms", "Did you mean 'items'?"],
	["items/swrod", "Did you mean 'sword'?"],
	["items/sword#/prise", "Did you mean 'price'?"],
	["items/sword#/tags/1", "nothing at /tags/1"],
	["items/sword#/tags/length", "nothing at /tags/length"],
	["items/sword#/constructor", "nothing at /constructor"],
	["items/__proto__", "No record called"],
	["constructor", "No collection called"],
])("%s names nothing, and exits 2", async (address, reason) => {
	const { status, stderr } = await muster(armoury(), "get", address);
	expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

test("only errors in what is read fail it", async () => {
	const folder = armoury({
		"items.json": ITEMS.replace('"price": 2 ', '"price": -2 '),
		"enemies/imp.json": "{ nope",
	});
	const expected = {
		"items/sword": 0,
		"enemies/orc": 0,
		"items/club": 1,
		items: 1,
		"enemies/imp": 1,
		enemies: 1,
		"items/axe": 2,
	};
	for (const [address, status] of Object.entries(expected)) {
		expect((await muster(folder, "get", address)).status, address).toBe(status);
	}
});

test("a record whose bases form a cycle is refused", async () => {
	const items = [
		{ id: "a", $extends: "b" },
		{ id: "b", $extends: "a" },
	];
	for (const address of ["items/a", "items/b"]) {
		const { status, json } = await musterJson(armoury({ "items.json": items }), "get", address);
		expect([status, json.problems]).toMatchObject([1, [{ code: "cycle" }]]);
	}
});
