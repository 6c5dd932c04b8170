import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../../core/json/encoding.ts";
import { createDiskReader } from "../../../host/disk/read-files.ts";
import { scratchFolder } from "../../scratch-folder.ts";

/** A project beside a file that is none of its business. */
function projectWith(...paths: string[]) {
	const files = Object.fromEntries(paths.map((path) => [`game/${path}`, "1"]));
	const folder = join(scratchFolder({ "private/notes.json": "2", ...files }), "game");
	return { folder, reader: createDiskReader(folder) };
}

test.each([
	[["*.json"], ["a.json"]],
	[["./data/*.json"], ["data/b.json"]],
	[["data/**/*.json"], ["data/b.json", "data/deep/c.json"]],
	[["*/*/*.json"], ["data/deep/c.json"]],
	[["{a,data/deep/c}.json"], ["a.json", "data/deep/c.json"]],
	[
		["data/b.json", "**/?.json"],
		["a.json", "data/b.json", "data/deep/c.json"],
	],
	[["data/**", "!data/deep/**"], ["data/b.json"]],
	[["old (v1)/units.json"], ["old (v1)/units.json"]],
	[["nowhere/*.json", "nothing.json", "a.json/*"], []],
])("%j lists %j", (globs, found) => {
	const foreign = ["node_modules/x/y.json", "data/node_modules/z.json", ".git/g.json"];
	const own = ["a.json", "data/b.json", "data/deep/c.json", "old (v1)/units.json"];
	expect(projectWith(...own, ...foreign).reader.list(globs)).toEqual(found);
});

test("no glob, path or link reaches outside the project", () => {
	const { folder, reader } = projectWith("a.json");
	symlinkSync("../private", join(folder, "door"));
	symlinkSync("../private/notes.json", join(folder, "window.json"));
	const outside = join(folder, "../private");
	expect(reader.list(["../private/*.json", `${outside}/*.json`, "door/*", "*/*"])).toEqual([]);
	const paths = [
		"../private/notes.json",
		`${outside}/notes.json`,
		"door/notes.json",
		"window.json",
	];
	for (const path of paths) expect(reader.read(path).message).toContain("outside");
});

test("links within the project are followed, but not in circles", () => {
	const { folder, reader } = projectWith("real/a.json");
	symlinkSync("real", join(folder, "alias"));
	symlinkSync("..", join(folder, "real/up"));
	symlinkSync("knot.json", join(folder, "knot.json"));
	expect(reader.list(["**/*.json"])).toEqual(["alias/a.json", "knot.json", "real/a.json"]);
	expect(reader.read("alias/a.json")).toBe("1");
	expect(reader.read("knot.json").message).toContain("symbolic links");
	expect(reader.list(["knot.json/*"])).toEqual([]);
});

test("a file past the limit is refused by its size", () => {
	const { folder, reader } = projectWith("huge.json");
	// Sparse, and more than Node could read.
	truncateSync(join(folder, "huge.json"), MAX_FILE_BYTES * 64);
	expect(reader.read("huge.json")).toMatchObject({ code: "limit" });
});

test("a missing file is absent, and a folder is unreadable", () => {
	const { folder, reader } = projectWith("a.json");
	mkdirSync(join(folder, "folder.json"));
	expect([reader.read("b.json"), reader.read("a.json/b.json")]).toEqual([undefined, undefined]);
	expect(reader.read("folder.json")).toMatchObject({ code: "project" });
});
