import { expect, test } from "vitest";
import { firstRecord } from "../../../renderer/compiler/first-record.ts";
import { compileProject } from "../../core/projects.ts";

function openedOn(biomes: number, items: number) {
	const listOf = (length) => Array.from({ length }, (_, i) => ({ id: `r${i}` }));
	const settings = (files) => ({ files, recordSchema: "any.json", records: "/*" });
	const compilation = compileProject(
		{ biomes: settings("biomes.json"), items: settings("items.json") },
		{ "any.json": {}, "biomes.json": listOf(biomes), "items.json": listOf(items) },
	);
	return firstRecord(compilation, [])?.collection;
}

test("a project opens on no record whose list would hide the other collections", () => {
	expect(openedOn(3, 80)).toBe("biomes");
	expect(openedOn(0, 80)).toBe("items");
	expect(openedOn(80, 3)).toBeUndefined();
});
