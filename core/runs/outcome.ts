import type { Problem } from "../problem.ts";
import type { Refusal, Success } from "../result.ts";

export type RunOutcome<Value> = Success<Value> | RunRefusal;

export interface RunRefusal extends Refusal {
	/** What is wrong in the project. There are none if the request itself was wrong. */
	readonly problems: readonly Problem[];
}

export function refuseToRun(message: string, problems: readonly Problem[] = []): RunRefusal {
	return { ok: false, message, problems };
}
