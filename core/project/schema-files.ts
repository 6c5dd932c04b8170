import type { Json } from "../json/value.ts";
import { schemaFilesNamedBy } from "../schema/index.ts";
import { PROJECT_FILE, type Project } from "./project.ts";

/**
 * The project's schemas: those that it lists or gives to a collection or a kind, and all that their relative
 * `$ref`s reach. `open` gives undefined for a file that does not exist.
 */
export function openSchemaFiles<File extends { readonly value: Json | undefined }>(
	project: Project,
	listed: readonly string[],
	open: (path: string) => File | undefined,
): Map<string, File> {
	const named = [...project.collections, ...project.simulations]
		.flatMap(({ schema }) => schema ?? [])
		.filter((schema) => !isBuiltIn(schema));
	const wanted = new Set([...named, ...listed]);
	const files = new Map<string, File>();
	for (const path of wanted) {
		const file = path === PROJECT_FILE ? undefined : open(path);
		if (file) files.set(path, file);
		if (file?.value === undefined) continue;
		for (const next of schemaFilesNamedBy(path, file.value)) wanted.add(next);
	}
	return files;
}

export function isBuiltIn(schema: string): boolean {
	return schema.startsWith("muster:");
}
