// Which files are a project's scripts. Nothing here runs one, or even parses it.
import type { Source } from "../compile/compilation.ts";
import { fileNamedBy } from "../schema/load/uri.ts";
import type { Project, ScriptSettings } from "./project.ts";

export const SCRIPT_EXTENSIONS = ["ts", "mts", "js", "mjs"];

/** It may match in a comment or a string too, which costs only a file read in vain. */
const RELATIVE_IMPORT = /\b(?:from|import)\s*["'](\.\.?(?:\/[^"'\n]*)?)["']/g;

export function isScript(path: string): boolean {
	return SCRIPT_EXTENSIONS.some((extension) => path.endsWith(`.${extension}`));
}

export function scriptSettingsOf(project: Project): readonly ScriptSettings[] {
	return [...project.simulations, ...project.modules];
}

/** Gives undefined for no file. */
type Read = (path: string) => Source | undefined;

/** The scripts that `muster.json` names, and all that they import. */
export function openScriptFiles(project: Project, read: Read): Map<string, Source> {
	return withImports(scriptSettingsOf(project), read);
}

export function withImports(named: readonly ScriptSettings[], read: Read): Map<string, Source> {
	const wanted = new Set(named.flatMap(({ script }) => script ?? []));
	const files = new Map<string, Source>();
	for (const path of wanted) {
		const source = read(path);
		if (source !== undefined) files.set(path, source);
		if (typeof source !== "string") continue;
		for (const [, specifier = ""] of source.matchAll(RELATIVE_IMPORT)) {
			const found = scriptsMeantBy(specifier, path).find((each) => read(each) !== undefined);
			if (found !== undefined) wanted.add(found);
		}
	}
	return files;
}

/** The paths to try for a relative import, as TypeScript would. None lies outside the project. */
export function scriptsMeantBy(specifier: string, importer: string): string[] {
	const path = fileNamedBy(specifier, importer);
	if (path !== undefined && isScript(path)) return [path, path.replace(/js$/, "ts")];
	const stems = [path, fileNamedBy(`${specifier}/index`, importer)];
	return stems.flatMap((stem) => (stem === undefined ? [] : [`${stem}.ts`, `${stem}.js`]));
}
