import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../core/json/encoding.ts";
import type { SaveResult } from "../../core/service/messages.ts";
import { FOREIGN_FOLDERS, placeInProject, realPathOf } from "./boundary.ts";
import { readBytes } from "./read-files.ts";
import { reasonFor } from "./system-error.ts";
import { statIfPresent, writeAtomically } from "./write-atomically.ts";

const OWNER_MAY_WRITE = 0o200;

export interface FileSave {
	readonly path: string;
	/** The hash of the file as it was read; undefined for a new file. */
	readonly base: string | undefined;
	/** Undefined deletes the file. */
	readonly bytes: Uint8Array | undefined;
}

export function hashOf(bytes: Uint8Array): string {
	return createHash("sha256").update(bytes).digest("hex");
}

/** Writes, unless the file has changed since it was read. The caller holds the project's lock. */
export async function saveFile(folder: string, save: FileSave): Promise<SaveResult> {
	const { path, base, bytes } = save;
	try {
		const obstacle = await obstacleTo(folder, save);
		if (obstacle) return failed(path, obstacle);
		const onDisk = readBytes(folder, path);
		if (onDisk && !(onDisk instanceof Uint8Array)) return failed(path, onDisk.message);
		const [found, wanted] = [onDisk && hashOf(onDisk), bytes && hashOf(bytes)];
		if (found !== wanted) {
			if (found !== base) return { outcome: "conflict", hash: found ?? null };
			await (bytes ? writeAtomically(resolve(folder, path), bytes) : rm(resolve(folder, path)));
		}
		return { outcome: "saved", hash: wanted ?? "" };
	} catch (error) {
		return failed(path, `The system says: ${reasonFor(error)}.`);
	}
}

async function obstacleTo(folder: string, { path, bytes }: FileSave): Promise<string | undefined> {
	if (bytes && bytes.length > MAX_FILE_BYTES) return TOO_LARGE.message;
	const place = placeInProject(folder, path);
	if (place === undefined) return "It lies outside the project's folder.";
	const steps = relative(realPathOf(folder), place).toLowerCase().split(sep);
	const foreign = steps.find((step) => FOREIGN_FOLDERS.has(step));
	if (foreign) return `Muster writes nothing in ${foreign}.`;
	// A rename would replace it all the same, but Perforce and its like mean "hands off" by this.
	const stats = await statIfPresent(place);
	if (stats && !(stats.mode & OWNER_MAY_WRITE)) return "It is read-only.";
	return undefined;
}

function failed(path: string, reason: string): SaveResult {
	return { outcome: "failed", message: `${path} was not saved. ${reason}` };
}
