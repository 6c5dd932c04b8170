import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch-folder.ts";
import { writeFiles } from "../write-files.ts";
import { muster, musterJson } from "./muster.ts";

const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const UNITS = '[\n  { "id": "knight", "weapon": "sword" }\n]';

function project(files = {}) {
	const folder = scratchFolder();
	const collections = {
		items: { files: "items/*.json", recordSchema: "any.json" },
		units: {
			files: "units.json",
			recordSchema: "any.json",
			records: "/*",
			refs: { "/weapon": "items" },
		},
	};
	writeFiles(folder, {
		"muster.json": JSON.stringify({ format: 1, collections }),
		"any.json": "{}",
		"items/sword.json": wide('{ "id": "sword" }\r\n'),
		"units.json": UNITS,
		...files,
	});
	return folder;
}

test("a renamed file keeps its encoding and mode, even when only its case changes", async () => {
	const folder = project();
	chmodSync(join(folder, "items/sword.json"), 0o750);
	const { mode } = statSync(join(folder, "items/sword.json"));
	expect(await muster(folder, "rename", "items/sword", "Sword")).toMatchObject({
		status: 0,
		stdout: "Changed units.json.\nMoved items/sword.json to items/Sword.json.\n",
	});
	expect(readdirSync(join(folder, "items"))).toEqual(["Sword.json"]);
	expect(readFileSync(join(folder, "items/Sword.json"))).toEqual(wide('{ "id": "Sword" }\r\n'));
	expect(statSync(join(folder, "items/Sword.json")).mode).toBe(mode);
});

test("a rename that can't write one of its files writes none", async () => {
	const folder = project();
	chmodSync(join(folder, "items/sword.json"), 0o444);
	const { status, json } = await musterJson(folder, "rename", "items/sword", "blade");
	expect([status, json.error]).toEqual([1, expect.stringContaining("read-only")]);
	expect(readFileSync(join(folder, "units.json"), "utf8")).toBe(UNITS);
});

test("uses gives each place", async () => {
	expect((await musterJson(project(), "uses", "items/sword")).json.uses).toMatchObject([
		{ record: "units/knight", file: "units.json", line: 2, column: 31 },
	]);
});

test.each([["uses"], ["rename", "blade"]])(
	"%s tells a wrong call from unreadable content",
	async (command, ...rest) => {
		for (const address of ["items", "items/axe", "items/sword#/id"])
			expect((await muster(project(), command, address, ...rest)).status).toBe(2);
		const { status, json } = await musterJson(
			project({ "units.json": "[" }),
			command,
			"items/sword",
			...rest,
		);
		expect([status, json.problems]).toMatchObject([1, [{ code: "syntax", file: "units.json" }]]);
	},
);
