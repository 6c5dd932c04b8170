import { createHash } from "node:crypto";
import { parseJson } from "../core/json/parse.ts";
import { child, isArray } from "../core/json/value.ts";
import type { ExportFiles } from "./exporter.ts";

export const MANIFEST_FILE = "muster-manifest.json";

export function printManifest(target: string, files: ExportFiles): string {
	const names = [...files.keys()].sort();
	const hash = createHash("sha256");
	for (const name of names) hash.update(`${name}\0`).update(`${files.get(name)}\0`);
	const manifest = { format: 1, target, hash: hash.digest("hex"), files: names };
	return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** The names that a manifest lists, which nothing vouches for; undefined if it is damaged. */
export function filesListedIn(manifest: string): readonly string[] | undefined {
	const files = child(parseJson(manifest).value, "files");
	return isArray(files) ? files.filter((name) => typeof name === "string") : undefined;
}
