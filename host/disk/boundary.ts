// Where a project ends. No path, glob or symbolic link in it leads past its folder.
import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isMissing } from "./system-error.ts";

/** Folders that belong to other tools, and never hold content. */
export const FOREIGN_FOLDERS: ReadonlySet<string> = new Set(["node_modules", ".git"]);

/** Where a path leads once every link is followed, whether or not anything is there yet. */
export function realPathOf(path: string): string {
	try {
		return realpathSync.native(path);
	} catch (error) {
		if (!isMissing(error) || dirname(path) === path) throw error;
		const parent = realPathOf(dirname(path));
		const last = join(parent, basename(path));
		const isDanglingLink = lstatSync(last, { throwIfNoEntry: false })?.isSymbolicLink();
		return isDanglingLink ? realPathOf(resolve(parent, readlinkSync(last))) : last;
	}
}

export function isWithin(folder: string, path: string): boolean {
	const way = relative(folder, path);
	return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

/** The real place of a path in the project, or undefined if that is outside it. */
export function placeInProject(folder: string, path: string): string | undefined {
	const root = realPathOf(folder);
	const named = resolve(root, path);
	if (path.includes("\0") || !isWithin(root, named)) return undefined;
	const real = realPathOf(named);
	return isWithin(root, real) ? real : undefined;
}
