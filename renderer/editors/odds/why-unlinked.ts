import { isError } from "../../../core/problem.ts";
import type { RecordProblem, RecordView } from "../../compiler/views.ts";

export interface Obstacle {
	readonly message: string;
	readonly problem?: RecordProblem;
}

/** Why a record could not be linked. Records with errors are left out of the content, so it can't say which. */
export function whyUnlinked(record: RecordView): Obstacle {
	// A draft's errors are warnings.
	const problem = record.problems.find((each) => record.draft || isError(each));
	if (problem) return { message: problem.message, problem };
	if (record.abstract)
		return { message: "An abstract record has no odds. Open one that extends it." };
	return { message: "A table or curve that this uses has an error. See Problems." };
}
