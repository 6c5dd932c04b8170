import { createHash } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { foldedPath } from "../../core/edit/new-files.ts";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../core/json/encoding.ts";
import type { SaveResult } from "../../core/service/messages.ts";
import { FOREIGN_FOLDERS, placeInProject, realPathOf } from "./boundary.ts";
import { readBytes } from "./read-files.ts";
import { reasonFor } from "./system-error.ts";
import { renameOver, statIfPresent, writeAtomically } from "./write-atomically.ts";

const OWNER_MAY_WRITE = 0o200;

export interface FileSave {
	readonly path: string;
	/** The hash of the file as it was read; undefined for a new file. */
	readonly base: string | undefined;
	/** Undefined deletes the file. */
	readonly bytes: Uint8Array | undefined;
	/** The file's old path, if it is to move. `base` is then the hash of that file. */
	readonly from?: string;
}

export function hashOf(bytes: Uint8Array): string {
	return createHash("sha256").update(bytes).digest("hex");
}

/** Writes, unless the file has changed since it was read. The caller holds the project's lock. */
export async function saveFile(folder: string, save: FileSave): Promise<SaveResult> {
	const { path, base, bytes, from = path } = save;
	try {
		const obstacle = await obstacleTo(folder, save);
		if (obstacle) return failed(path, obstacle);
		const onDisk = readBytes(folder, from);
		if (onDisk && !(onDisk instanceof Uint8Array)) return failed(path, onDisk.message);
		const [found, wanted] = [onDisk && hashOf(onDisk), bytes && hashOf(bytes)];
		if (found !== base && (found !== wanted || from !== path))
			return { outcome: "conflict", hash: found ?? null };
		// The file itself moves: it keeps its mode, and is never taken for a second one that differs in case.
		if (from !== path) await renameOver(resolve(folder, from), resolve(folder, path));
		if (found !== wanted) {
			await (bytes ? writeAtomically(resolve(folder, path), bytes) : rm(resolve(folder, path)));
		}
		return { outcome: "saved", hash: wanted ?? "" };
	} catch (error) {
		return failed(path, `The system says: ${reasonFor(error)}.`);
	}
}

/** Why a save would fail, as far as can be told without trying. */
export async function foreseenFailure(folder: string, save: FileSave): Promise<string | undefined> {
	const obstacle = await obstacleTo(folder, save).catch(
		(error) => `The system says: ${reasonFor(error)}.`,
	);
	return obstacle && `${save.path} was not saved. ${obstacle}`;
}

async function obstacleTo(folder: string, save: FileSave): Promise<string | undefined> {
	const { path, bytes, from = path } = save;
	if (from !== path) {
		const obstacle =
			(await obstacleToMove(folder, from, path)) ??
			(await obstacleTo(folder, { ...save, path: from }));
		if (obstacle) return obstacle;
	}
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

async function obstacleToMove(
	folder: string,
	from: string,
	to: string,
): Promise<string | undefined> {
	if (dirname(from) !== dirname(to)) return "A file moves only within its folder.";
	if (placeInProject(folder, from) === undefined) return "It lies outside the project's folder.";
	const names = await readdir(resolve(folder, dirname(from)));
	// Only the listing tells the file itself, under another case, from a second one.
	const rival = names.find(
		(name) => name !== basename(from) && foldedPath(name) === foldedPath(basename(to)),
	);
	return rival && `There is already a file ${rival}.`;
}

function failed(path: string, reason: string): SaveResult {
	return { outcome: "failed", message: `${path} was not saved. ${reason}` };
}
