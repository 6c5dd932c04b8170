import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encode } from "../../../core/json/encoding.ts";
import { armoury, ITEMS } from "../../armoury.ts";
import { textOf } from "../../scratch-folder.ts";
import { muster, musterJson } from "../muster.ts";

test.each(["7", "2.50", "9007199254740993"])("setting %s changes only that text", async (value) => {
	const folder = armoury();
	const { status, stdout } = await muster(folder, "set", "items/long-sword#/price", value);
	expect([status, stdout]).toEqual([0, "Changed items.json.\n"]);
	expect(textOf(folder, "items.json")).toBe(ITEMS.replace(": 25", `: ${value}`));
});

test.each(["-5", "-0.5", "-1E3", "-1e-3"])("%s is a value, not an option", async (value) => {
	const folder = armoury();
	expect((await musterJson(folder, "set", "items/club#/luck", value, "--force")).status).toBe(0);
	expect((await muster(folder, "get", "items/club#/luck")).stdout).toBe(`${value}\n`);
});

test.each(["utf-8-bom", "utf-16le", "utf-16be"])("%s and CRLF are kept", async (encoding) => {
	const text = ITEMS.replaceAll("\n", "\r\n");
	const folder = armoury({ "items.json": encode(text, encoding) });
	await muster(folder, "set", "items/long-sword#/price", "26");
	const saved = new Uint8Array(readFileSync(join(folder, "items.json")));
	expect(saved).toEqual(encode(text.replace(": 25", ": 26"), encoding));
});

test("setting a value to what it is writes nothing", async () => {
	const folder = armoury();
	const before = statSync(join(folder, "items.json"));
	const { status, json } = await musterJson(folder, "set", "items/club#/price", "2");
	expect([status, json]).toEqual([0, { files: [], problems: [] }]);
	const { ino, mtimeMs } = before;
	expect(statSync(join(folder, "items.json"))).toMatchObject({ ino, mtimeMs });
});

test("an edit that adds an error is refused, unless it is forced", async () => {
	const folder = armoury();
	const words = ["set", "items/club#/price", "-2"];
	expect(await musterJson(folder, ...words)).toMatchObject({
		status: 1,
		json: { error: expect.stringContaining("--force"), problems: [{ code: "schema" }] },
	});
	expect(textOf(folder, "items.json")).toBe(ITEMS);
	expect((await muster(folder, ...words, "--force")).status).toBe(0);
	expect(textOf(folder, "items.json")).toContain('"price": -2 ');
});

test("errors that were there before stop no edit", async () => {
	const folder = armoury({ "items.json": ITEMS.replace(": 25", ": -25"), "enemies/imp.json": "{" });
	expect((await muster(folder, "set", "items/long-sword#/luck", "3")).status).toBe(0);
});

test("a new record joins its file, or gets a file of its own", async () => {
	const folder = armoury();
	await muster(folder, "set", "items/axe", '{"id":"axe"}');
	const added = await muster(folder, "set", "enemies/imp", '{"id":"imp","weapon":"axe"}');
	expect(added.stdout).toBe("Added enemies/imp.json.\n");
	expect(JSON.parse(textOf(folder, "enemies/imp.json"))).toEqual({ id: "imp", weapon: "axe" });
});

test("an array takes a new last element", async () => {
	const folder = armoury();
	await muster(folder, "set", "items/sword#/tags/-", '"old"');
	await muster(folder, "set", "items/sword#/tags/2", '"dull"');
	expect(textOf(folder, "items.json")).toContain('["sharp", "old", "dull"]');
});

test.each([
	["items/club#/name", "Club", `'"Club"'`],
	["items/club#/price", "", "no value"],
	["items/axe#/price", "1", "No record called 'axe'"],
	["items/sword#/tags/5", "1", "nothing at /tags/5"],
	["items/sword#/price/gold", "1", "nothing at /price/gold"],
	["items", "[]", "Name a record"],
	["spells/zap", "{}", "No collection"],
])("set %s %s is a wrong call, and changes nothing", async (address, value, reason) => {
	const folder = armoury();
	const { status, stderr } = await muster(folder, "set", address, value);
	expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
	expect(textOf(folder, "items.json")).toBe(ITEMS);
});

test("a file that can't be read is never written over, even by force", async () => {
	const folder = armoury({ "enemies/imp.json": "{ half done" });
	expect((await muster(folder, "set", "enemies/imp", '{"id":"imp"}', "--force")).status).toBe(1);
	expect(textOf(folder, "enemies/imp.json")).toBe("{ half done");
});

test("a read-only file is left alone", async () => {
	const folder = armoury();
	chmodSync(join(folder, "items.json"), 0o444);
	const { status, stderr } = await muster(folder, "set", "items/club#/price", "3");
	expect([status, stderr]).toEqual([1, expect.stringContaining("read-only")]);
	expect(textOf(folder, "items.json")).toBe(ITEMS);
});
