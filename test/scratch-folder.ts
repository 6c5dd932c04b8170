import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { SAMPLE, writeFiles } from "./write-files.ts";

/** A folder that lasts as long as the test. */
export function scratchFolder(files: Record<string, unknown> = {}): string {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "muster-test-")));
	onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
	writeFiles(folder, files);
	return folder;
}

/** A copy of the sample project. */
export function scratchSample(): string {
	const folder = scratchFolder();
	cpSync(SAMPLE, folder, { recursive: true });
	return folder;
}

export function textOf(folder: string, path: string): string {
	return readFileSync(join(folder, path), "utf8");
}
