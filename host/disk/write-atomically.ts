import { randomBytes } from "node:crypto";
import type { Stats } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { realPathOf } from "./boundary.ts";
import { hasCode, isMissing } from "./system-error.ts";

/** On Windows a virus scanner or an indexer may hold the target open for a moment. */
const RENAME_PAUSES_MS = process.platform === "win32" ? [10, 30, 100, 300, 1000] : [];

/**
 * Leaves the file wholly old or wholly new, whatever happens. Keeps its mode and owner, writes
 * through a symbolic link, and makes missing folders.
 */
export async function writeAtomically(path: string, data: Uint8Array | string): Promise<void> {
	const target = realPathOf(path);
	const temporary = join(dirname(target), `.muster-${randomBytes(6).toString("hex")}.tmp`);
	await mkdir(dirname(target), { recursive: true });
	try {
		await writeLike(await statIfPresent(target), temporary, data);
		await renameOver(temporary, target);
	} catch (error) {
		await rm(temporary, { force: true });
		throw error;
	}
}

export async function statIfPresent(path: string): Promise<Stats | undefined> {
	try {
		return await stat(path);
	} catch (error) {
		if (isMissing(error)) return undefined;
		throw error;
	}
}

async function writeLike(old: Stats | undefined, path: string, data: Uint8Array | string) {
	const file = await open(path, "wx", old?.mode);
	try {
		await file.writeFile(data);
		if (old) {
			// Only some users, on some file systems, may say who owns a file or what its mode is.
			await file.chown(old.uid, old.gid).catch(unlessForbidden);
			await file.chmod(old.mode).catch(unlessForbidden);
		}
		await file.sync();
	} finally {
		await file.close();
	}
}

function unlessForbidden(error: unknown): void {
	if (!hasCode(error, "EPERM", "EINVAL", "ENOSYS", "ENOTSUP")) throw error;
}

export async function renameOver(from: string, to: string): Promise<void> {
	for (const milliseconds of RENAME_PAUSES_MS) {
		try {
			return await rename(from, to);
		} catch (error) {
			if (!hasCode(error, "EPERM", "EACCES", "EBUSY")) throw error;
			await pause(milliseconds);
		}
	}
	await rename(from, to);
}
