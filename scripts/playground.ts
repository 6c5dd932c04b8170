import { cpSync, existsSync, renameSync, rmSync } from "node:fs";

/** Copies the sample once, so that edits last between starts and never touch the original. */
export function preparePlayground(sample: string, playground: string): void {
	if (existsSync(playground)) return;
	// A start that is interrupted must not leave half a project to be taken for a whole one.
	const partial = `${playground}.partial`;
	rmSync(partial, { recursive: true, force: true });
	cpSync(sample, partial, { recursive: true });
	renameSync(partial, playground);
}
