import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { FileChange } from "../../core/edit/edit-record.ts";
import {
	type Document,
	type Documents,
	NO_FILE,
	textOf,
	unsavedFiles,
} from "../documents/document.ts";
import { EMPTY_HISTORY, type History, type Revision, withStep } from "../documents/history.ts";
import { announce } from "./notices.ts";
import { activeTab, keepTab, type Subject } from "./tabs.ts";

interface DocumentsState {
	readonly documents: Documents;
	readonly history: History<Subject>;
}

export const useDocuments = create<DocumentsState>(() => ({
	documents: new Map(),
	history: EMPTY_HISTORY,
}));

export interface StepOptions {
	/** In the imperative, to follow "Undo". */
	readonly label: string;
	/** Edits in a run that share this key are one undo step. */
	readonly merge?: string | undefined;
}

export function documentAt(file: string): Document {
	return useDocuments.getState().documents.get(file) ?? NO_FILE;
}

export function documentText(file: string): string | undefined {
	return textOf(documentAt(file).source);
}

export function useDocumentText(file: string): string | undefined {
	return useDocuments(({ documents }) => textOf(documents.get(file)?.source));
}

export function useUnsavedFiles(): readonly string[] {
	return useDocuments(useShallow(({ documents }) => unsavedFiles(documents)));
}

export function typeText(file: string, text: string): void {
	const options = { label: `Type in ${file}`, merge: `type:${file}` };
	recordStep(changeTexts([{ file, text }]), options, { tab: activeTab() });
}

/** Changes texts, and returns what `recordStep` needs to make that undoable. */
export function changeTexts(changes: readonly FileChange[]): Revision[] {
	const revisions = changes.map(({ file, text }) => ({
		file,
		before: documentAt(file).source,
		after: text,
	}));
	updateDocuments(changes.flatMap(asMoved));
	restore(revisions, "after");
	return revisions;
}

function asMoved({ file, from }: FileChange): [string, Document][] {
	if (from === undefined) return [];
	const { encoding, firstPath = from } = documentAt(from);
	return [from, file].map((path) => [path, { ...documentAt(path), encoding, firstPath }]);
}

export function restore(revisions: readonly Revision[], side: "before" | "after"): void {
	updateDocuments(
		revisions
			.filter((revision) => revision[side] !== documentAt(revision.file).source)
			.map(({ file, hashes, [side]: source }) => {
				const document = documentAt(file);
				return [file, { ...document, source, hash: hashes ? hashes[side] : document.hash }];
			}),
	);
}

export function updateDocuments(updates: readonly (readonly [string, Document])[]): void {
	if (updates.length === 0) return;
	useDocuments.setState(({ documents }) => ({ documents: new Map([...documents, ...updates]) }));
}

export function recordStep(revisions: readonly Revision[], options: StepOptions, subject: Subject) {
	const { label, merge } = options;
	const step = { label, merge, revisions, subject, atMilliseconds: performance.now() };
	useDocuments.setState(({ history }) => ({ history: withStep(history, step) }));
	keepTab(subject.tab?.id);
	announce("");
}
