import type { Source } from "../../core/compile/compilation.ts";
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
