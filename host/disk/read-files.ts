import { readFileSync, statSync } from "node:fs";
import type { Source, Unreadable } from "../../core/compile/compilation.ts";
import { decode, MAX_FILE_BYTES, TOO_LARGE } from "../../core/json/encoding.ts";
import type { FileReader } from "../../core/project/gather.ts";
import { placeInProject } from "./boundary.ts";
import { listFiles } from "./list-files.ts";
import { isMissing, reasonFor } from "./system-error.ts";

/** A file's bytes, why they can't be had, or undefined if there is no such file. */
export type Reading = Uint8Array | Unreadable | undefined;

export function createDiskReader(folder: string): FileReader {
	return {
		list: (globs) => listFiles(folder, globs),
		read: (path) => sourceOf(readBytes(folder, path)),
	};
}

export function readBytes(folder: string, path: string): Reading {
	try {
		const place = placeInProject(folder, path);
		if (place === undefined) return unreadable("it lies outside the project's folder");
		const stats = statSync(place);
		if (!stats.isFile()) return unreadable("it is not a plain file");
		return stats.size > MAX_FILE_BYTES ? TOO_LARGE : readFileSync(place);
	} catch (error) {
		return isMissing(error) ? undefined : unreadable(reasonFor(error));
	}
}

export function sourceOf(reading: Reading): Source | undefined {
	if (!(reading instanceof Uint8Array)) return reading;
	const decoded = decode(reading);
	return "text" in decoded ? decoded.text : decoded;
}

function unreadable(reason: string): Unreadable {
	return { code: "project", message: `This file can't be read: ${reason}.`, line: 1, column: 1 };
}
