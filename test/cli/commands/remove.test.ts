import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { armoury, ITEMS } from "../../armoury.ts";
import { textOf } from "../../scratch-folder.ts";
import { muster, musterJson } from "../muster.ts";

test("removing a value leaves the rest of the text alone", async () => {
	const folder = armoury();
	expect((await muster(folder, "remove", "items/long-sword#/price")).status).toBe(0);
	expect(textOf(folder, "items.json")).toBe(ITEMS.replace(', "price": 25', ""));
});

test("a record with a file of its own takes the file with it", async () => {
	const folder = armoury();
	const { stdout } = await muster(folder, "remove", "enemies/orc");
	expect(stdout).toBe("Deleted enemies/orc.json.\n");
	expect(readdirSync(join(folder, "enemies"))).toEqual([]);
});

test("a record in use stays, unless it is forced", async () => {
	const folder = armoury();
	expect(await musterJson(folder, "remove", "items/club")).toMatchObject({
		status: 1,
		json: { problems: [{ code: "missing-ref", record: "enemies/orc" }] },
	});
	expect(textOf(folder, "items.json")).toBe(ITEMS);
	expect((await muster(folder, "remove", "items/club", "--force")).status).toBe(0);
	expect(textOf(folder, "items.json")).not.toContain("club");
});

test.each([
	["items/long-sword#/serial", 1],
	["items/club#/serial", 2],
	["items/axe", 2],
	["items", 2],
])("removing %s exits %i and changes nothing", async (address, status) => {
	const folder = armoury();
	expect((await muster(folder, "remove", address)).status).toBe(status);
	expect(textOf(folder, "items.json")).toBe(ITEMS);
});
