import { create } from "zustand";
import { encode } from "../../core/json/encoding.ts";
import { PROJECT_FILE } from "../../core/project/project.ts";
import { counted } from "../../core/schema/words.ts";
import {
	type Document,
	NO_FILE,
	textOf,
	unsavedFiles,
	unsavedMoves,
} from "../documents/document.ts";
import { storeFile } from "../service/client.ts";
import { useCompiled } from "./compiled.ts";
import { catchUpWithDisk, isWhole, onDisk, readDisk } from "./disk.ts";
import { documentAt, recordStep, updateDocuments, useDocuments } from "./documents.ts";
import { inTurn } from "./edit-queue.ts";
import { endStep } from "./editing.ts";
import { announce, notify } from "./notices.ts";
import { type Answer, ask } from "./questions.ts";

const TAKE_THEIRS: Answer = { label: "Take theirs" };
const KEEP_MINE: Answer = { label: "Overwrite with mine", variant: "danger" };

/** `replaced` is by someone else's version. */
type Outcome = "saved" | "replaced" | "cancelled" | { readonly failure: string };

export const useSaving = create(() => ({ underWay: 0 }));

/** Resolves to whether every edit is now on disk, or has been given up. */
export async function saveAll(): Promise<boolean> {
	finishTyping();
	useSaving.setState(({ underWay }) => ({ underWay: underWay + 1 }));
	try {
		return await saveInTurn();
	} finally {
		useSaving.setState(({ underWay }) => ({ underWay: underWay - 1 }));
	}
}

/** A box such as an id's gives its text to the record only when it is left. */
function finishTyping(): void {
	const box = document.activeElement;
	if (!(box instanceof HTMLTextAreaElement) || !box.matches("form [data-own-undo]")) return;
	box.blur();
	box.focus();
}

function saveInTurn(): Promise<boolean> {
	return onDisk(async () => {
		await endStep();
		const files = deletionsLast(unsavedFiles(useDocuments.getState().documents));
		const outcomes: Outcome[] = [];
		const moves = unsavedMoves(useDocuments.getState().documents);
		const moved = new Set(moves.values());
		for (const file of files.filter((each) => !moved.has(each))) {
			const from = moves.get(file) ?? file;
			outcomes.push(await save(file, documentAt(from).hash, from));
		}
		report(outcomes);
		// muster.json and schemas may name files that the page has yet to read.
		if (!files.every(isContent)) catchUpWithDisk();
		return inTurn(() => unsavedFiles(useDocuments.getState().documents).length === 0);
	});
}

/** Goes back to the saved text, as a step that can be undone. */
export function revertFile(file: string): void {
	inTurn(() =>
		replaceDocument(
			file,
			{ ...documentAt(file), source: documentAt(file).saved },
			`Revert ${file}`,
		),
	);
}

/** If saving is cut short, a record is there twice rather than not at all. */
function deletionsLast(files: readonly string[]): string[] {
	const isDeleted = (file: string) => Number(documentAt(file).source === undefined);
	return files.toSorted((a, b) => isDeleted(a) - isDeleted(b));
}

/** `base` is the hash of the version that may be replaced, which is at `from` if the file moves. */
async function save(file: string, base: string | undefined, from: string): Promise<Outcome> {
	const { source, encoding } = documentAt(file);
	const text = textOf(source);
	const bytes = text === undefined ? text : encode(text, encoding);
	const answer = await storeFile(file, bytes, base, base === undefined ? undefined : from);
	if (!answer.ok) return { failure: answer.message };
	const result = answer.value;
	if (result.outcome === "failed") return { failure: result.message };
	if (result.outcome === "conflict") {
		const theirHash = result.hash ?? undefined;
		return settleConflict(from, theirHash, () => save(file, theirHash, from));
	}
	updateDocuments([
		[from, { ...documentAt(from), saved: undefined, hash: undefined }],
		[file, { ...documentAt(file), saved: text, hash: result.hash || undefined }],
	]);
	return "saved";
}

async function settleConflict(
	file: string,
	theirHash: string | undefined,
	overwrite: () => Promise<Outcome>,
): Promise<Outcome> {
	const reply = await ask({
		title: `${file} was ${theirHash ? "changed" : "deleted"} outside this window`,
		detail:
			"Saving your version would lose that change. If you take theirs, Undo brings yours back.",
		answers: [TAKE_THEIRS, KEEP_MINE],
	});
	if (!reply) return "cancelled";
	return reply.answer === KEEP_MINE ? overwrite() : takeTheirs(file);
}

async function takeTheirs(file: string): Promise<Outcome> {
	const disk = await readDisk();
	if (!disk.ok) return { failure: disk.message };
	if (!disk.value.has(file) && !isWhole(disk.value)) {
		return { failure: `${file} can't be read again until ${PROJECT_FILE} on disk is mended.` };
	}
	await inTurn(() => replaceDocument(file, disk.value.get(file) ?? NO_FILE, `Take their ${file}`));
	return "replaced";
}

function replaceDocument(file: string, document: Document, label: string): void {
	const { source, hash } = documentAt(file);
	const hashes = hash === document.hash ? undefined : { before: hash, after: document.hash };
	const revision = { file, before: source, after: document.source, hashes };
	updateDocuments([[file, document]]);
	recordStep([revision], { label }, { tab: undefined });
}

function report(outcomes: readonly Outcome[]): void {
	const saved = outcomes.filter((outcome) => outcome === "saved").length;
	const failures = outcomes.flatMap((outcome) =>
		typeof outcome === "object" ? outcome.failure : [],
	);
	announce(saved > 0 ? `Saved ${counted(saved, "file")}` : "");
	const title = `${counted(failures.length, "file")} could not be saved`;
	const detail = [...new Set(failures)].join("\n");
	notify(failures.length > 0 ? { tone: "error", title, detail } : undefined);
}

function isContent(file: string): boolean {
	return useCompiled.getState().outline.collections.some(({ files }) => files.includes(file));
}
