import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch";
import { FOREIGN_FOLDERS, placeInProject } from "./boundary.ts";
import { isMissing, isSystemError } from "./system-error.ts";

/**
 * The project's files that match any glob, sorted. The walk is our own, since glob libraries
 * either follow every symbolic link, out of the project too, or drop linked files.
 */
export function listFiles(folder: string, globs: readonly string[]): string[] {
	const found = new Set<string>();
	for (const glob of globs) {
		const { base, glob: rest, negated } = picomatch.scan(glob, { unescape: true });
		if (negated || glob === "") continue;
		const matches = picomatch(glob);
		const depth = rest.includes("**") ? Number.POSITIVE_INFINITY : rest.split("/").length;
		const candidates = rest === "" ? [base] : filesUnder(folder, base, depth, []);
		for (const path of candidates) if (matches(path)) found.add(path);
	}
	return [...found].sort();
}

function filesUnder(folder: string, path: string, depth: number, above: string[]): string[] {
	const real = depth > 0 ? placeInProject(folder, path) : undefined;
	if (real === undefined || above.includes(real)) return [];
	return entriesOf(real).flatMap((entry) => {
		if (FOREIGN_FOLDERS.has(entry.name)) return [];
		const inner = path === "" ? entry.name : `${path}/${entry.name}`;
		const isFolder = entry.isSymbolicLink()
			? leadsToFolder(join(real, entry.name))
			: entry.isDirectory();
		return isFolder ? filesUnder(folder, inner, depth - 1, [...above, real]) : [inner];
	});
}

function entriesOf(folder: string) {
	try {
		return readdirSync(folder, { withFileTypes: true });
	} catch (error) {
		if (isMissing(error)) return [];
		throw error;
	}
}

function leadsToFolder(link: string): boolean {
	try {
		return statSync(link).isDirectory();
	} catch (error) {
		if (isSystemError(error)) return false;
		throw error;
	}
}
