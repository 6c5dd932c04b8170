// What a worker thread and its parent say to each other.

import type { ScriptCall } from "../../core/extensions/call.ts";
import type { RunOutcome } from "../../core/runs/outcome.ts";
import type { RunPlan } from "../../core/runs/plan.ts";
import type { PlayedRun, Tracing } from "./play-seed.ts";

/** Seeds in a row, for one thread to play. */
export interface Batch {
	readonly firstSeed: number;
	readonly count: number;
	readonly tracing?: Tracing;
}

export interface ThreadRequest extends Batch {
	/** Absent if it is the same as last time. */
	readonly plan: RunPlan | undefined;
}

/** A refusal is of the batch's first seed to fail. */
export type BatchOutcome = RunOutcome<readonly PlayedRun[]>;

export type ThreadMessage =
	| { readonly kind: "played"; readonly outcome: BatchOutcome }
	/** Sent before the first time that it is made. The pulse then gives it the next number. */
	| { readonly kind: "call"; readonly call: ScriptCall }
	| { readonly kind: "log"; readonly text: string };
