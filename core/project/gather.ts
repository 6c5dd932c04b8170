import type { Source, Sources } from "../compile/compilation.ts";
import { JsonFile } from "../json/json-file.ts";
import { PROJECT_FILE } from "./project.ts";
import { readProject } from "./read-project.ts";
import { openSchemaFiles } from "./schema-files.ts";
import { isScript, openScriptFiles, scriptSettingsOf } from "./script-files.ts";

export interface FileReader {
	/** The paths that match, relative to the project. */
	list(globs: readonly string[]): readonly string[];
	/** Undefined if there is no such file. */
	read(path: string): Source | undefined;
}

/** Reads the files that make up a project, and no others. */
export function gatherSources(reader: FileReader): Sources {
	const { project, sources, read, list } = gatherSettings(reader);
	for (const { files } of project?.collections ?? []) for (const path of list(files)) read(path);
	return sources;
}

/** Reads all but the content: `muster.json`, and the schemas and scripts that it leads to. */
export function gatherSettings(reader: FileReader) {
	const sources = new Map<string, Source>();
	const read = (path: string) => {
		const source = sources.get(path) ?? reader.read(path);
		if (source !== undefined) sources.set(path, source);
		return source;
	};
	const list = (globs: readonly string[]) => (globs.length > 0 ? reader.list(globs) : []);

	const { project } = readProject(read(PROJECT_FILE));
	const gathered = { project, sources, read, list };
	if (!project) return { ...gathered, schemaFiles: new Map<string, JsonFile>() };
	const schemaFiles = openSchemaFiles(project, list(project.schemas), (path) => {
		const source = read(path);
		return source === undefined ? undefined : new JsonFile(path, source);
	});
	const scripts = openScriptFiles(project, read);
	for (const { script } of scriptSettingsOf(project)) {
		if (script === undefined || scripts.has(script)) continue;
		// One of the scripts beside it may be what was meant.
		for (const path of list([script.replace(/[^/]*$/, "*")]).filter(isScript)) read(path);
	}
	return { ...gathered, schemaFiles };
}
