import picomatch from "picomatch";

/** Whether a path is among those that the globs name. A glob that starts with `!` takes paths away. */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
	const wanted = globs.filter((glob) => !glob.startsWith("!"));
	const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
	const [isWanted, isUnwanted] = [picomatch(wanted), picomatch(unwanted)];
	return (path) => isWanted(path) && !isUnwanted(path);
}
