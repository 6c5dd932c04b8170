import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import picomatch from "picomatch";
import { isFolderMark, matcherOf } from "../../core/project/globs.ts";
import { FOREIGN_FOLDERS, placeInProject } from "./boundary.ts";
import { hasCode, isMissing } from "./system-error.ts";

/**
 * The project's files that match any glob, sorted. The walk is our own, since glob libraries
 * either follow every symbolic link, out of the project too, or drop linked files.
 * A folder that can't be listed stands for its files, with a `/` after its name.
 */
export function listFiles(folder: string, globs: readonly string[]): string[] {
	const found = new Set<string>();
	const matches = matcherOf(globs);
	for (const glob of globs) {
		const { base, glob: rest, negated } = picomatch.scan(glob, { unescape: true });
		if (negated || glob === "" || glob.includes("\0")) continue;
		const depth = rest.includes("**") ? Number.POSITIVE_INFINITY : rest.split("/").length;
		const candidates =
			rest === ""
				? [base].filter((path) => existsSync(resolve(folder, path)))
				: filesUnder(folder, base, depth, []);
		for (const path of candidates) if (matches(path) || isFolderMark(path)) found.add(path);
	}
	return [...found].sort();
}

function filesUnder(folder: string, path: string, depth: number, above: string[]): string[] {
	try {
		return walk(folder, path, depth, above);
	} catch (error) {
		if (path !== "" && hasCode(error, "EACCES", "EPERM")) return [`${path}/`];
		throw error;
	}
}

function walk(folder: string, path: string, depth: number, above: string[]): string[] {
	if (depth === 0 || !isFolder(resolve(folder, path))) return [];
	const real = placeInProject(folder, path);
	if (real === undefined || above.includes(real)) return [];
	return readdirSync(real, { withFileTypes: true }).flatMap((entry) => {
		if (FOREIGN_FOLDERS.has(entry.name)) return [];
		const inner = path === "" ? entry.name : `${path}/${entry.name}`;
		if (entry.isFile() || !isFolder(join(real, entry.name))) return [inner];
		return filesUnder(folder, inner, depth - 1, [...above, real]);
	});
}

function isFolder(path: string): boolean {
	try {
		return statSync(path).isDirectory();
	} catch (error) {
		if (isMissing(error) || hasCode(error, "ELOOP", "ENAMETOOLONG")) return false;
		throw error;
	}
}
