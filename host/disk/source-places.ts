import { posix } from "node:path";
import picomatch from "picomatch";
import { gatherSettings } from "../../core/project/gather.ts";
import { matcherOf } from "../../core/project/globs.ts";
import { FOREIGN_FOLDERS } from "./boundary.ts";
import { createDiskReader } from "./read-files.ts";

/** Where a project's files are, or would be if someone made them. Paths are relative to its folder. */
export interface SourcePlaces {
	/** The same text for the same places. */
	readonly key: string;
	isSource(file: string): boolean;
	mayHoldSources(folder: string): boolean;
}

/** Reads `muster.json`, schemas and scripts, which name one another, but no content. */
export function findSourcePlaces(folder: string): SourcePlaces {
	const named = new Set<string>();
	const disk = createDiskReader(folder, (path) => named.add(path));
	const { project } = gatherSettings(disk);
	const globLists = [project?.schemas ?? [], ...(project?.collections ?? []).map((c) => c.files)];
	const exported = project?.exports.map(({ out }) => posix.join(out, "./")) ?? [];
	const matchers = globLists.filter((globs) => globs.length > 0).map(matcherOf);
	const reaches = globLists.flat().flatMap(reachOf);
	const leadingToNamed = new Set([...named].flatMap(foldersAbove));
	return {
		key: JSON.stringify([[...named], globLists, exported]),
		isSource: (file) => named.has(file) || matchers.some((matches) => matches(file)),
		mayHoldSources(path) {
			if (path.split("/").some((name) => FOREIGN_FOLDERS.has(name))) return false;
			if (leadingToNamed.has(path)) return true;
			return !exported.includes(`${path}/`) && reaches.some((looksIn) => looksIn(path));
		},
	};
}

/** Whether a glob looks in a folder, or passes through it on the way. */
function reachOf(glob: string): ((folder: string) => boolean)[] {
	const { base, glob: rest, negated } = picomatch.scan(glob, { unescape: true });
	if (negated) return [];
	const start = base === "" ? "" : `${base}/`;
	const depth = rest.includes("**") ? Number.POSITIVE_INFINITY : rest.split("/").length;
	return [
		(folder) =>
			start.startsWith(`${folder}/`) ||
			(folder.startsWith(start) && folder.slice(start.length).split("/").length < depth),
	];
}

function foldersAbove(path: string): string[] {
	const parent = posix.dirname(path);
	return parent === "." || parent === path ? [] : [parent, ...foldersAbove(parent)];
}
