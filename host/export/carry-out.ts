import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { renameOver, writeAtomically } from "../disk/write-atomically.ts";
import type { Plan } from "./plan.ts";

/** Every file is written aside before any is replaced, so a full disk leaves the last export whole. */
export async function carryOut(plans: readonly Plan[]): Promise<void> {
	const writes = plans.flatMap(({ folder, writes }) =>
		[...writes].map(([name, text]) => ({
			text,
			path: join(folder, name),
			staged: join(folder, `.muster-${randomBytes(6).toString("hex")}.tmp`),
		})),
	);
	const staged: string[] = [];
	try {
		for (const write of writes) {
			await writeAtomically(write.staged, write.text);
			staged.push(write.staged);
		}
		// Before the manifest that forgets them, so that a crash leaves no file without an owner.
		for (const { folder, removals } of plans) {
			for (const name of removals) await rm(resolve(folder, name), { force: true });
		}
		for (const write of writes) await renameOver(write.staged, write.path);
	} finally {
		for (const path of staged) await rm(path, { force: true });
	}
}
