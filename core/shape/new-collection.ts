import type { Compilation } from "../compile/compilation.ts";
import { editFile, type FileChange } from "../edit/changes.ts";
import type { Literal } from "../json/literal.ts";
import type { Operation } from "../json/operation.ts";
import { layoutOf } from "../json/print.ts";
import { printTidily } from "../json/rewrite.ts";
import type { Json } from "../json/value.ts";
import { PROJECT_FILE, type Project } from "../project/project.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { homeFor, swallowersOf } from "./homes.ts";

export interface CollectionOptions {
	/** Further keys of its entry in `muster.json`, such as `id`, `label` and `refs`. */
	readonly settings?: Readonly<Record<string, Json>>;
	/** Whether there is a file at a path. A compilation knows only of those that the project reads. */
	readonly exists?: (path: string) => boolean;
}

/**
 * The schema file, the empty data file and the entry in `muster.json`. `recordSchema` describes
 * one record: a schema to write, or the name of a built-in one, such as `muster:curve`.
 */
export function changesForNewCollection(
	compilation: Compilation,
	name: string,
	recordSchema: Literal,
	{ settings = {}, exists = () => false }: CollectionOptions = {},
): Result<FileChange[]> {
	const { project } = compilation;
	if (!project) return refuse(`Mend ${PROJECT_FILE} first: it can't be read.`);
	const flaw = collectionNameFlaw(project.collectionNames, name);
	if (flaw !== undefined) return refuse(flaw);
	const home = homeFor(compilation, project, name, exists);
	if (!home) return refuse(`Every file that could be named after '${name}' is there already.`);

	const isBuiltIn = typeof recordSchema === "string";
	const entry = {
		files: home.data,
		recordSchema: isBuiltIn ? recordSchema : home.schema,
		records: "/*",
		...settings,
	};
	const declared = editFile(compilation, PROJECT_FILE, [
		...exclusionsOf(project, home.data),
		{ kind: "set", path: ["collections", name], value: entry },
	]);
	if (!declared.ok) return declared;
	const model = [...compilation.schemaFiles.values()].at(-1)?.text ?? declared.value[0]?.text;
	const layout = layoutOf(model ?? "");
	const newFile = (file: string, value: Literal) => ({
		file,
		text: printTidily(value, layout, "") + layout.lineEnd,
	});
	return succeed([
		...(isBuiltIn ? [] : [newFile(home.schema, recordSchema)]),
		newFile(home.data, []),
		...declared.value,
	]);
}

/** Why a new collection can't have this name, if it can't. */
export function collectionNameFlaw(names: readonly string[], name: string): string | undefined {
	if (name.trim() === "") return "A collection needs a name.";
	if (name !== name.trim()) return "A collection's name can't start or end with a space.";
	if (/[/\\]|#$/.test(name)) return "A collection's name can't hold a slash or end in #.";
	// Exports name a file after each, and most disks take no notice of case.
	const twin = names.find((other) => other.toLowerCase() === name.toLowerCase());
	return twin === undefined ? undefined : `There is already a collection called '${twin}'.`;
}

/** A glob that is wide enough to take in any new file is told to leave this one out. */
function exclusionsOf(project: Project, file: string): Operation[] {
	return swallowersOf(project, file).map(({ setting, globs }) => ({
		kind: "set",
		path: setting,
		value: [...globs, `!${file}`],
	}));
}
