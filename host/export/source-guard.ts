import { join, relative, sep } from "node:path";
import picomatch from "picomatch";
import type { Compilation } from "../../core/compile/compilation.ts";
import { isWithin, realPathOf } from "../disk/boundary.ts";

/** Whether the project reads the file at a path, or would if it were there. */
export type SourceGuard = (path: string) => boolean;

export function guardSources(folder: string, { sources, project }: Compilation): SourceGuard {
	const root = realPathOf(folder);
	const realSources = new Set([...sources.keys()].map((file) => realPathOf(join(root, file))));
	const globs = [
		...(project?.schemas ?? []),
		...(project?.collections ?? []).flatMap(({ files }) => files),
	];
	const isGathered = matchesGlobs(globs);
	return (path) => {
		const real = realPathOf(path);
		if (realSources.has(real)) return true;
		return isWithin(root, real) && isGathered(relative(root, real).split(sep).join("/"));
	};
}

function matchesGlobs(globs: readonly string[]): (path: string) => boolean {
	return picomatch(globs.filter((glob) => glob !== "" && !glob.startsWith("!")));
}
