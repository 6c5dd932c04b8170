// Keeps the page's documents in step with the files.
import { PROJECT_FILE } from "../../core/project/project.ts";
import { readProject } from "../../core/project/read-project.ts";
import { type Result, succeed } from "../../core/result.ts";
import {
	type Document,
	type Documents,
	isUnsaved,
	NO_FILE,
	readDocument,
} from "../documents/document.ts";
import { withoutFiles } from "../documents/history.ts";
import { fetchFiles } from "../service/client.ts";
import { reportFailure } from "./compiler-link.ts";
import { documentAt, updateDocuments, useDocuments } from "./documents.ts";
import { inTurn } from "./edit-queue.ts";
import { isGestureOpen } from "./editing.ts";

let last: Promise<unknown> = Promise.resolve();

/** One job at a time, or a reading from before a save could arrive after it. */
export function onDisk<Value>(job: () => Promise<Value>): Promise<Value> {
	const result = last.then(job);
	last = result.catch(reportFailure);
	return result;
}

export async function readDisk(): Promise<Result<Documents>> {
	const files = await fetchFiles();
	return files.ok
		? succeed(new Map(files.value.map((file) => [file.path, readDocument(file)])))
		: files;
}

/** Takes in others' changes to the files that have no edits here. The rest wait for a save to ask. */
export function catchUpWithDisk(): Promise<void> {
	return onDisk(async () => {
		const disk = await readDisk();
		if (disk.ok) await inTurn(() => adopt(disk.value));
	});
}

function adopt(disk: Documents): void {
	// A drag goes on from the text that it began with, and would write over what was read.
	if (isGestureOpen()) return;
	// Without a project the host can't list its files, which doesn't mean that they are gone.
	const isWhole = readProject(disk.get(PROJECT_FILE)?.source).project !== undefined;
	const known = isWhole ? useDocuments.getState().documents.keys() : [];
	const updates = [...new Set([...disk.keys(), ...known])]
		.map((file) => [file, disk.get(file) ?? NO_FILE] as const)
		.filter(([file, found]) => !isUnsaved(documentAt(file)) && differs(documentAt(file), found));
	const files = new Set(updates.map(([file]) => file));
	useDocuments.setState(({ history }) => ({ history: withoutFiles(history, files) }));
	updateDocuments(updates);
}

function differs(a: Document, b: Document): boolean {
	return a.hash !== b.hash || typeof a.saved !== typeof b.saved;
}
