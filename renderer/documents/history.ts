import type { Source } from "../../core/compile/compilation.ts";
import { textOf } from "./document.ts";

/** Undefined on either side means that there is no such file. */
export interface Revision {
	readonly file: string;
	readonly before: Source | undefined;
	readonly after: Source | undefined;
	/** Where the step took in someone else's version: once it is undone, a save must ask again. */
	readonly hashes?: { readonly before: string | undefined; readonly after: string | undefined };
}

/** One undo step, which may span files. `Subject` is what to show when it is undone. */
export interface Step<Subject> {
	readonly label: string;
	readonly revisions: readonly Revision[];
	readonly subject: Subject;
	/** A step joins the one before it if they share this key, and come close together. */
	readonly merge: string | undefined;
	readonly atMilliseconds: number;
}

export interface History<Subject> {
	/** The latest is last, in both. */
	readonly done: readonly Step<Subject>[];
	readonly undone: readonly Step<Subject>[];
}

export const EMPTY_HISTORY: History<never> = { done: [], undone: [] };

const PAUSE_MILLISECONDS = 1500;
/** Steps hold whole texts, so the oldest are let go once they add up to this. */
const MAX_CHARACTERS = 256_000_000;

export function withStep<Subject>(
	history: History<Subject>,
	step: Step<Subject>,
): History<Subject> {
	if (!changesAnything(step)) return history;
	const last = history.done.at(-1);
	if (!last || !continues(last, step)) {
		return { done: withinBudget([...history.done, step]), undone: [] };
	}
	const merged = { ...step, revisions: joinRevisions(last.revisions, step.revisions) };
	const earlier = history.done.slice(0, -1);
	return { done: changesAnything(merged) ? [...earlier, merged] : earlier, undone: [] };
}

/** Stops anything more from joining the latest step. */
export function sealed<Subject>(history: History<Subject>): History<Subject> {
	const last = history.done.at(-1);
	if (last?.merge === undefined) return history;
	return { ...history, done: history.done.with(-1, { ...last, merge: undefined }) };
}

/** For files that someone else has changed: undoing an older step would take their change back. */
export function withoutFiles<Subject>(
	{ done, undone }: History<Subject>,
	files: ReadonlySet<string>,
): History<Subject> {
	const isElsewhere = (step: Step<Subject>) => step.revisions.every(({ file }) => !files.has(file));
	return { done: done.filter(isElsewhere), undone: undone.filter(isElsewhere) };
}

export function afterUndo<Subject>(history: History<Subject>): History<Subject> {
	const { done, undone } = sealed(history);
	return sealed({ done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] });
}

export function afterRedo<Subject>({ done, undone }: History<Subject>): History<Subject> {
	return { done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}

/** The effect of `first` and then `second`. */
export function joinRevisions(first: readonly Revision[], second: readonly Revision[]): Revision[] {
	const byFile = new Map(first.map((revision) => [revision.file, revision]));
	for (const revision of second) {
		byFile.set(revision.file, {
			...(byFile.get(revision.file) ?? revision),
			after: revision.after,
		});
	}
	return [...byFile.values()];
}

function continues(last: Step<unknown>, step: Step<unknown>): boolean {
	const pause = step.atMilliseconds - last.atMilliseconds;
	return step.merge !== undefined && step.merge === last.merge && pause <= PAUSE_MILLISECONDS;
}

function changesAnything(step: Step<unknown>): boolean {
	return step.revisions.some(({ before, after }) => before !== after);
}

function withinBudget<Subject>(steps: readonly Step<Subject>[]): readonly Step<Subject>[] {
	let characters = 0;
	const firstOver = steps.findLastIndex(({ revisions }) => {
		for (const { before } of revisions) characters += textOf(before)?.length ?? 0;
		return characters > MAX_CHARACTERS;
	});
	return steps.slice(Math.min(firstOver + 1, steps.length - 1));
}
