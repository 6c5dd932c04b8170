import type { FileChange } from "../../core/edit/edit-record.ts";
import type { Result } from "../../core/result.ts";
import { reportFailure } from "./compiler-link.ts";
import { useDocuments } from "./documents.ts";

let last: Promise<unknown> = Promise.resolve();

/** Runs a change to the documents after all those asked for before it. */
export function inTurn<Value>(job: () => Value | Promise<Value>): Promise<Value> {
	const result = last.then(job);
	last = result.catch(reportFailure);
	return result;
}

/** Asks the worker for new texts, and again if the designer typed while it was working them out. */
export async function freshChanges(
	ask: () => Promise<Result<FileChange[]>>,
): Promise<Result<FileChange[]>> {
	const { documents } = useDocuments.getState();
	const changes = await ask();
	return documents === useDocuments.getState().documents ? changes : freshChanges(ask);
}
