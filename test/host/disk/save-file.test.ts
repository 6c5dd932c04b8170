import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { hashOf, saveFile } from "../../../host/disk/save-file.ts";
import { openProject } from "../../../host/index.ts";
import { saveChanges } from "../../../host/save-changes.ts";
import { armoury, ITEMS } from "../../armoury.ts";
import { scratchFolder, textOf } from "../../scratch-folder.ts";

vi.mock("node:fs/promises", { spy: true });

const [OLD, NEW] = [Buffer.from("old"), Buffer.from("new")];
const edit = (path) => ({ path, base: hashOf(OLD), bytes: NEW });

test("a save keeps the file's mode and leaves nothing else behind", async () => {
	const folder = scratchFolder({ "a.json": OLD });
	chmodSync(join(folder, "a.json"), 0o666);
	const { mode } = statSync(join(folder, "a.json"));
	expect(await saveFile(folder, edit("a.json"))).toEqual({ outcome: "saved", hash: hashOf(NEW) });
	expect(textOf(folder, "a.json")).toBe("new");
	expect(statSync(join(folder, "a.json")).mode).toBe(mode);
	expect(readdirSync(folder)).toEqual(["a.json"]);
});

test("a save writes through a symbolic link", async () => {
	const folder = scratchFolder({ "real/a.json": OLD });
	symlinkSync("real/a.json", join(folder, "a.json"));
	await saveFile(folder, edit("a.json"));
	expect(lstatSync(join(folder, "a.json")).isSymbolicLink()).toBe(true);
	expect(textOf(folder, "real/a.json")).toBe("new");
});

test("a file that someone else changed, made or deleted is a conflict", async () => {
	const folder = scratchFolder({ "a.json": "theirs" });
	const conflict = { outcome: "conflict", hash: hashOf(Buffer.from("theirs")) };
	expect(await saveFile(folder, edit("a.json"))).toEqual(conflict);
	expect(await saveFile(folder, { ...edit("a.json"), base: undefined })).toEqual(conflict);
	expect(await saveFile(folder, { ...edit("a.json"), bytes: undefined })).toEqual(conflict);
	expect(await saveFile(folder, edit("b.json"))).toEqual({ outcome: "conflict", hash: null });
	expect([readdirSync(folder), textOf(folder, "a.json")]).toEqual([["a.json"], "theirs"]);
});

test("someone else making the very same change is no conflict", async () => {
	const folder = scratchFolder({ "a.json": NEW });
	expect((await saveFile(folder, edit("a.json"))).outcome).toBe("saved");
});

test("a save that fails says why, and leaves the old file whole", async () => {
	const folder = scratchFolder({ "a.json": OLD });
	const full = Object.assign(new Error("disk full"), { code: "ENOSPC", syscall: "rename" });
	vi.mocked(rename).mockRejectedValueOnce(full);
	const message = expect.stringMatching(/a\.json was not saved.*disk full/);
	expect(await saveFile(folder, edit("a.json"))).toEqual({ outcome: "failed", message });
	expect([readdirSync(folder), textOf(folder, "a.json")]).toEqual([["a.json"], "old"]);
});

test("nothing is written outside the project, or in another tool's folder", async () => {
	const around = scratchFolder({ "game/muster.json": {} });
	const folder = join(around, "game");
	symlinkSync("..", join(folder, "door"));
	symlinkSync("../made.json", join(folder, "dangling.json"));
	const paths = ["../a.json", join(around, "a.json"), "door/a.json", "dangling.json", "a\0.json"];
	for (const path of [...paths, ".git/config", "data/node_modules/a.json", "."]) {
		const { outcome } = await saveFile(folder, { path, base: undefined, bytes: NEW });
		expect(outcome, path).toBe("failed");
	}
	expect(readdirSync(around)).toEqual(["game"]);
	expect(readdirSync(folder)).toEqual(["dangling.json", "door", "muster.json"]);
});

test("no file of an edit is written if one has changed since the project was read", async () => {
	const folder = armoury();
	const opened = openProject(folder).value;
	writeFileSync(join(folder, "enemies/orc.json"), "theirs");
	const changes = ["items.json", "enemies/orc.json"].map((file) => ({ file, text: "ours" }));
	expect((await saveChanges(opened, changes)).ok).toBe(false);
	expect(changes.map(({ file }) => textOf(folder, file))).toEqual([ITEMS, "theirs"]);
});
