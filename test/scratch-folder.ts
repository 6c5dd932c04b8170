import {
	cpSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	realpathSync,
	rmSync,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts as long as the test. Text and bytes go in as they are, the rest as JSON. */
export function scratchFolder(files: Record<string, unknown> = {}): string {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "muster-test-")));
	onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
	for (const [path, content] of Object.entries(files)) {
		const isRaw = typeof content === "string" || content instanceof Uint8Array;
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
	}
	return folder;
}

/** A copy of the sample project. */
export function scratchSample(): string {
	const folder = scratchFolder();
	cpSync(join(import.meta.dirname, "../content"), folder, { recursive: true });
	return folder;
}

export function textOf(folder: string, path: string): string {
	return readFileSync(join(folder, path), "utf8");
}
