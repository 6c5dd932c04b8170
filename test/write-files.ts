import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const SAMPLE = join(import.meta.dirname, "../content");

/** Text and bytes go in as they are, the rest as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>): void {
	for (const [path, content] of Object.entries(files)) {
		const isRaw = typeof content === "string" || content instanceof Uint8Array;
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
	}
}
