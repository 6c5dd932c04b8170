import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { withProjectLock } from "../../../host/disk/lock.ts";
import { scratchFolder } from "../../scratch-folder.ts";

test("writers take turns", async () => {
	const folder = scratchFolder();
	let count = 0;
	const addOne = async () => {
		const read = count;
		await pause(2);
		count = read + 1;
	};
	await Promise.all(Array.from({ length: 20 }, () => withProjectLock(folder, addOne)));
	expect(count).toBe(20);
});

test("a writer that throws lets go", async () => {
	const folder = scratchFolder();
	await expect(withProjectLock(folder, () => Promise.reject(new Error("no")))).rejects.toThrow();
	expect(readdirSync(folder)).toEqual([]);
});

test("another process, whatever its temporary folder, holds the lock until it is killed", async () => {
	const folder = scratchFolder();
	const lock = new URL("../../../host/disk/lock.ts", import.meta.url);
	const hold = `const { withProjectLock } = await import(${JSON.stringify(lock)});
		withProjectLock(process.argv[1], () => new Promise(() => {
			process.stdin.resume();
			console.log("held");
		}));`;
	const holder = spawn(
		process.execPath,
		["--import=tsx", "--input-type=module", "-e", hold, folder],
		{ env: { ...process.env, TMPDIR: scratchFolder() } },
	);
	onTestFinished(() => holder.kill());
	await once(holder.stdout, "data");

	const waiting = withProjectLock(folder, async () => "ours");
	expect(await Promise.race([waiting, pause(200, "theirs")])).toBe("theirs");
	holder.kill("SIGKILL");
	expect(await waiting).toBe("ours");
	expect(readdirSync(folder)).toEqual([]);
});

test("an old ticket is dead, even if its process id is in use again", async () => {
	const folder = scratchFolder();
	const ticket = join(folder, await withProjectLock(folder, async () => readdirSync(folder)[0]));
	writeFileSync(ticket, "");
	utimesSync(ticket, 0, 0);
	expect(await withProjectLock(folder, async () => "ours")).toBe("ours");
});
