import { readdirSync, readFileSync } from "node:fs";
import type { JsonObject } from "../../core/json/value.ts";

export interface BuiltIn {
	/** Its name in schemas/. */
	readonly file: string;
	readonly schema: JsonObject;
}

export function readBuiltIns(): BuiltIn[] {
	return readdirSync("schemas")
		.filter((file) => file.endsWith(".json"))
		.sort()
		.map((file) => ({ file, schema: JSON.parse(readFileSync(`schemas/${file}`, "utf8")) }));
}

export function pascalCase(text: unknown): string {
	return String(text).replace(/(?:^|[^A-Za-z0-9]+)(.?)/g, (_, first: string) =>
		first.toUpperCase(),
	);
}
