import { isFolderMark, matcherOf } from "../project/globs.ts";
import { commonFolderOf, folderOf, lastStepOf, sharedStemOf, within } from "./names.ts";

/**
 * Globs for these files and for those that will join them, but for no other of `all`: files, and
 * folders that end in `/`.
 */
export function globsFor(paths: readonly string[], all: readonly string[]): string[] {
	const own = new Set(paths);
	const folder = commonFolderOf(paths);
	const depth = paths.every((path) => folderOf(path) === folder) ? "" : "**/";
	const nearby = all.filter((path) => path.startsWith(within(folder, "")) && !own.has(path));
	const options = namePatternsOf(paths).map((patterns) => {
		const wanted = patterns.map((pattern) => within(literally(folder), depth + pattern));
		const matches = matcherOf(wanted);
		const unwanted = nearby.filter((path) => (isFolderMark(path) ? depth !== "" : matches(path)));
		return [
			...wanted,
			...unwanted.map((path) => `!${literally(path)}${isFolderMark(path) ? "**" : ""}`),
		];
	});
	const [shortest = []] = [...options, paths.map(literally)].sort((a, b) => a.length - b.length);
	return shortest;
}

function namePatternsOf(paths: readonly string[]): string[][] {
	const names = [...new Set(paths.map(lastStepOf))];
	const endingsBy = (ending: RegExp) => [
		...new Set(names.map((name) => literally(ending.exec(name)?.[0] ?? ""))),
	];
	const extensions = endingsBy(/\.[^.]*$/s);
	const stem = sharedStemOf(paths) ?? "";
	return [
		extensions.map((extension) => `*${extension}`),
		endingsBy(/\..*$/s).map((ending) => `*${ending}`),
		names.map(literally),
		extensions.map((extension) => `${stem}*${extension}`),
	];
}

/** A glob for just this path. `muster.json` takes a backslash before any other character for a Windows path. */
export function literally(path: string): string {
	return path.replace(/[*|"\\]/g, "?").replace(/[()[\]{}!@+]/g, "\\$&");
}
