// The built `muster`, as a process of its own.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { ROUTES } from "../../core/service/messages.ts";
import { bin } from "../../package.json";
import { armoury } from "../armoury.ts";
import { countingGame, countingScript } from "../counting-game.ts";
import { ensureBuilt } from "../ensure-built.ts";
import { scratchFolder, scratchSample, textOf } from "../scratch-folder.ts";

const MUSTER = join(import.meta.dirname, "../..", bin.muster);

const call = (cwd, ...words) => promisify(execFile)(process.execPath, [MUSTER, ...words], { cwd });

function start(cwd, ...words) {
	const child = spawn(process.execPath, [MUSTER, ...words], { cwd });
	onTestFinished(() => child.kill());
	return child;
}

function largeArmoury() {
	const items = Array.from({ length: 5000 }, (_, i) => ({ id: `${i}`, lore: "x".repeat(200) }));
	return armoury({ "items.json": items });
}

beforeAll(() => ensureBuilt("cli", "renderer"));

test("the bin is executable", () => {
	accessSync(MUSTER, constants.X_OK);
	expect(textOf(MUSTER, "")).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test("the process exits with the command's status", async () => {
	await expect(call(armoury({ "items.json": "[" }), "check")).rejects.toMatchObject({ code: 1 });
	await expect(call(armoury(), "get", "nothing")).rejects.toMatchObject({ code: 2 });
});

test("the bundle checks and exports the sample", async () => {
	const folder = scratchSample();
	expect((await call(folder, "check")).stdout).toContain("no problems");
	await call(folder, "export", "--target", "typescript", "--out", "game");
	expect(JSON.parse(textOf(folder, "game/muster-manifest.json"))).toHaveProperty("files");
});

test("the bundle plays on threads, and draws no progress bar on a pipe", async () => {
	const { stdout, stderr } = await call(scratchSample(), "sim", "mirror-off", "--runs", "4");
	expect([stdout, stderr]).toEqual([expect.stringContaining("Played seeds 1 to 4."), ""]);
});

test("the bundle runs a project's script, whose printing stays off standard output", async () => {
	const script = countingScript({}, 'console.log("said"); process.stdout.write("written");');
	const folder = scratchFolder(countingGame({ "code/count.ts": script }));
	const { stdout, stderr } = await call(folder, "sim", "three", "--allow-scripts", "--format=json");
	expect([JSON.parse(stdout).ticks, stderr]).toEqual([3, expect.stringContaining("said\n")]);
});

test("a pipe gets all of a large output", async () => {
	expect(JSON.parse(await text(start(largeArmoury(), "get", "items").stdout))).toHaveLength(5000);
});

test("a reader that leaves early is no failure", async () => {
	const child = start(largeArmoury(), "get", "items");
	child.stdout.once("data", () => child.stdout.destroy());
	const [complaints, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
	expect([status, complaints]).toEqual([0, ""]);
});

test("twenty edits of one file at once lose nothing", async () => {
	const folder = armoury();
	const numbers = [...Array(20).keys()];
	await Promise.all(numbers.map((n) => call(folder, "set", `items/club#/marks/m${n}`, `${n}`)));
	const marks = JSON.parse((await call(folder, "get", "items/club#/marks")).stdout);
	expect(marks).toEqual(Object.fromEntries(numbers.map((n) => [`m${n}`, n])));
});

test("open prints the page's address first, and serves until it is stopped", async () => {
	const folder = armoury({ "items.json": "broken content still opens" });
	const child = start(".", "open", folder, "--browser", "--no-launch");
	const [url] = await once(createInterface(child.stdout), "line");
	expect(await (await fetch(url)).text()).toMatch(/^<!doctype html>/i);
	expect(await (await fetch(url + ROUTES.project)).json()).toMatchObject({ folder });

	const taken = call(folder, "open", "--no-launch", "--port", new URL(url).port);
	await expect(taken).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("in use") });
});
