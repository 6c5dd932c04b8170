import type { Source } from "../../core/compile/compilation.ts";
import { foldedPath } from "../../core/edit/new-files.ts";
import { decode, type Encoding } from "../../core/json/encoding.ts";
import type { DiskFile } from "../../core/service/messages.ts";

/** One file of the project, as the designer has it and as the disk had it when last asked. */
export interface Document {
	/** Undefined for a file that has been deleted. */
	readonly source: Source | undefined;
	/** Undefined for a file that is not on disk. */
	readonly saved: Source | undefined;
	readonly hash: string | undefined;
	readonly encoding: Encoding;
	/** Shared by every path that one file has had, so that saving can move it and not make another. */
	readonly firstPath?: string;
}

export type Documents = ReadonlyMap<string, Document>;

export const NO_FILE: Document = {
	source: undefined,
	saved: undefined,
	hash: undefined,
	encoding: "utf-8",
};

export function readDocument(file: DiskFile): Document {
	if ("unreadable" in file) return { ...NO_FILE, source: file.unreadable, saved: file.unreadable };
	const decoded = decode(file.bytes);
	if (!("text" in decoded)) return { ...NO_FILE, source: decoded, saved: decoded, hash: file.hash };
	return { source: decoded.text, saved: decoded.text, hash: file.hash, encoding: decoded.encoding };
}

export function textOf(source: Source | undefined): string | undefined {
	return typeof source === "string" ? source : undefined;
}

export function isUnsaved(document: Document | undefined): boolean {
	return textOf(document?.source) !== textOf(document?.saved);
}

export function unsavedFiles(documents: Documents): string[] {
	return [...documents.keys()].filter((file) => isUnsaved(documents.get(file))).sort();
}

/** For each file that is yet to be made, the deleted one on disk that it is under a new name. */
export function unsavedMoves(documents: Documents): Map<string, string> {
	const identityOf = (file: string) => foldedPath(documents.get(file)?.firstPath ?? file);
	const unsaved = unsavedFiles(documents);
	const deleted = unsaved.filter((file) => documents.get(file)?.source === undefined);
	const left = new Map(deleted.map((file) => [identityOf(file), file]));
	const moves = new Map<string, string>();
	for (const file of unsaved.filter((each) => documents.get(each)?.saved === undefined)) {
		const from = left.get(identityOf(file));
		if (from === undefined || folderOf(from) !== folderOf(file)) continue;
		moves.set(file, from);
		left.delete(identityOf(file));
	}
	return moves;
}

function folderOf(file: string): string {
	return file.slice(0, file.lastIndexOf("/") + 1);
}
