// In a worker: who has been running, for the page to blame if the worker hangs or throws.
import type { Moment, ScriptCall, Watcher } from "../../../core/extensions/call.ts";
import { RunFailure } from "../../../core/runs/run-failure.ts";

/** Knows what an error means in its own scripts. */
export interface Suspect {
	failureOf(error: unknown): RunFailure;
}

let watcher: Watcher | undefined;
let lastCall: ScriptCall | undefined;
let suspect: Suspect | undefined;

export function reportTo(given: Watcher): void {
	watcher = given;
}

export function announce(call: ScriptCall, moment: Moment, caller?: Suspect): void {
	lastCall = call;
	suspect = caller;
	watcher?.(call, moment);
}

/** A run that needs no scripts is moving. Once any has run, silence would be taken for a hang. */
export function beat(): void {
	if (lastCall) announce(lastCall, {});
}

/** A script can cause an error outside any call to it, as by leaving a function in its state. */
export function failureOf(error: unknown): RunFailure {
	if (error instanceof RunFailure) return error;
	return (
		suspect?.failureOf(error) ??
		new RunFailure(error instanceof Error ? error.message : String(error))
	);
}
