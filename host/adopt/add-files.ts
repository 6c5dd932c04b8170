import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Result, refuse, succeed } from "../../core/result.ts";
import { placeInProject } from "../disk/boundary.ts";
import { hasCode, reasonFor } from "../disk/system-error.ts";

/** Why these files can't be added to the folder without harm to what is there. */
export function obstacleTo(folder: string, paths: Iterable<string>): string | undefined {
	for (const path of paths) {
		try {
			if (placeInProject(folder, path) === undefined)
				return `${path} would be written outside ${folder}.`;
			if (lstatSync(join(folder, path), { throwIfNoEntry: false }))
				return `${join(folder, path)} is in the way.`;
		} catch (error) {
			return `${join(folder, path)} can't be written: ${reasonFor(error)}.`;
		}
	}
	return undefined;
}

/** Writes new files in the order given, all or none, and never over one that is there. */
export function addFiles(folder: string, files: ReadonlyMap<string, string>): Result<undefined> {
	const obstacle = obstacleTo(folder, files.keys());
	if (obstacle) return refuse(`${obstacle} Nothing was written.`);
	const made: string[] = [];
	for (const [path, text] of files) {
		const file = join(folder, path);
		try {
			const newFolder = mkdirSync(dirname(file), { recursive: true });
			if (newFolder !== undefined) made.push(newFolder);
			writeFileSync(file, text, { flag: "wx" });
			made.push(file);
		} catch (error) {
			// A full disk leaves the start of a file.
			if (hasCode(error, "ENOSPC", "EDQUOT")) made.push(file);
			for (const ours of made) rmSync(ours, { recursive: true, force: true });
			return refuse(`${file} can't be written: ${reasonFor(error)}. Nothing was written.`);
		}
	}
	return succeed(undefined);
}
