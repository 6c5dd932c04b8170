// Compile does no I/O, so what is in each `x-asset` folder is listed by the host and handed in.
import { children, type Json } from "../json/value.ts";
import type { Outline } from "../schema/outline.ts";

export const ASSET_KEYWORD = "x-asset";
export const MOST_ASSETS = 200_000;

export interface AssetListing {
	/** Paths from the folder, with `/`, sorted. */
	readonly files: readonly string[];
	readonly folders: readonly string[];
	/** The files of a folder outside the project are never read, so they have no pictures. */
	readonly isInProject: boolean;
	/** Why nothing is listed. */
	readonly trouble?: "missing" | "unreadable" | "too-many";
}

/** By folder, as `assetFolderOf` spells it. */
export type AssetListings = ReadonlyMap<string, AssetListing>;

export function assetFolderOf(outline: Outline): string | undefined {
	const written = outline.text(ASSET_KEYWORD);
	return written === undefined ? undefined : tidyFolder(written);
}

/** Every folder that the schema files name. */
export function assetFoldersIn(files: Iterable<{ readonly value: Json | undefined }>): string[] {
	const folders = new Set<string>();
	const values = [...files].map(({ value }) => value);
	for (const value of values) {
		for (const [key, inner] of children(value)) {
			if (typeof inner === "object") values.push(inner);
			else if (key === ASSET_KEYWORD && typeof inner === "string") folders.add(tidyFolder(inner));
		}
	}
	return [...folders].sort();
}

/** One spelling for `art`, `./art` and `art/`. The project's own folder is `.`. */
export function tidyFolder(written: string): string {
	const tidy = written.replaceAll("\\", "/").replace(/^(\.\/+)+|(?<=[^/])\/+$/g, "");
	return tidy === "" ? "." : tidy;
}

/** What engines and file managers leave beside assets. No record means one of these. */
export function isSidecar(path: string): boolean {
	return /\.(meta|import|uid)$|(^|\/)(\.[^/]*|Thumbs\.db)$/.test(path);
}

export function troubleInWords(folder: string, trouble: AssetListing["trouble"]): string {
	if (trouble === "missing") return `There is no folder '${folder}'.`;
	if (trouble === "unreadable") return `The folder '${folder}' can't be listed.`;
	return `The folder '${folder}' holds too many files to list. Name one further in.`;
}
