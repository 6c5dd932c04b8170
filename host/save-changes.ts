import type { FileChange } from "../core/edit/edit-record.ts";
import { decode, encode } from "../core/json/encoding.ts";
import { type Result, refuse, succeed } from "../core/result.ts";
import { readBytes, sourceOf } from "./disk/read-files.ts";
import { type FileSave, foreseenFailure, hashOf, saveFile } from "./disk/save-file.ts";
import type { OpenProject } from "./open-project.ts";

/**
 * Writes each file in the encoding that it has, and gives their paths. The caller has held the
 * project's lock since before it opened the project.
 */
export async function saveChanges(
	{ folder, compilation }: OpenProject,
	changes: readonly FileChange[],
): Promise<Result<string[]>> {
	const saves: FileSave[] = [];
	const moved = new Set(changes.map(({ from }) => from));
	for (const { file, text, from = file } of changes.filter(({ file }) => !moved.has(file))) {
		const onDisk = readBytes(folder, from);
		if (sourceOf(onDisk) !== compilation.sources.get(from)) return changedMeanwhile(from);
		const save = {
			...saveOver(onDisk instanceof Uint8Array ? onDisk : undefined, file, text),
			from,
		};
		const failure = await foreseenFailure(folder, save);
		if (failure) return refuse(failure);
		saves.push(save);
	}
	for (const save of saves) {
		const result = await saveFile(folder, save);
		if (result.outcome === "conflict") return changedMeanwhile(save.path);
		if (result.outcome === "failed") return refuse(result.message);
	}
	return succeed(changes.map(({ file }) => file));
}

function saveOver(old: Uint8Array | undefined, path: string, text: string | undefined): FileSave {
	const decoded = old && decode(old);
	const encoding = decoded && "encoding" in decoded ? decoded.encoding : "utf-8";
	const bytes = text === undefined ? undefined : encode(text, encoding);
	return { path, base: old && hashOf(old), bytes };
}

function changedMeanwhile(file: string) {
	return refuse(`${file} was not saved. It is no longer as it was when the project was read.`);
}
