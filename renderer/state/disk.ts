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
import { listenForChanges } from "../service/changes.ts";
import { fetchFiles } from "../service/client.ts";
import { catchUpWithAssets } from "./assets.ts";
import { documentAt, updateDocuments, useDocuments } from "./documents.ts";
import { inTurn } from "./edit-queue.ts";
import { isGestureOpen } from "./editing.ts";
import { createQueue } from "./queue.ts";

const AFTER_DRAG_MILLISECONDS = 300;

/** One job at a time, or a reading from before a save could arrive after it. */
export const onDisk = createQueue();

/** The files that have changed on disk, but have edits here. */
let passedOver: readonly string[] = [];

export function followDisk(): void {
	onDisk(catchUpWithAssets);
	listenForChanges(catchUpWithDisk);
	// A network drive, say, reports no changes.
	addEventListener("focus", () => catchUpWithDisk());
	useDocuments.subscribe(() => {
		if (passedOver.every((file) => isUnsaved(documentAt(file)))) return;
		passedOver = [];
		catchUpWithDisk();
	});
}

/** Without a project the host can't list its files, which doesn't mean that they are gone. */
export function isWhole(disk: Documents): boolean {
	return readProject(disk.get(PROJECT_FILE)?.source).project !== undefined;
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
		await catchUpWithAssets();
	});
}

function adopt(disk: Documents): void {
	// A drag goes on from the text that it began with, and would write over what was read.
	if (isGestureOpen()) {
		setTimeout(catchUpWithDisk, AFTER_DRAG_MILLISECONDS);
		return;
	}
	const known = isWhole(disk) ? useDocuments.getState().documents.keys() : [];
	const changed = [...new Set([...disk.keys(), ...known])]
		.map((file) => [file, disk.get(file) ?? NO_FILE] as const)
		.filter(([file, found]) => differs(documentAt(file), found));
	passedOver = changed.map(([file]) => file).filter((file) => isUnsaved(documentAt(file)));
	const updates = changed.filter(([file]) => !passedOver.includes(file));
	if (updates.length === 0) return;
	const files = new Set(updates.map(([file]) => file));
	useDocuments.setState(({ history }) => ({ history: withoutFiles(history, files) }));
	updateDocuments(updates);
}

function differs(a: Document, b: Document): boolean {
	return a.hash !== b.hash || typeof a.saved !== typeof b.saved;
}
