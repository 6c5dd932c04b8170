import type { Decision, Trace } from "../shared/trace.ts";
import { applyAdventureEvent } from "./apply-event.ts";
import type { AdventureEvent, AdventureOutcome } from "./events.ts";
import { newAdventureRecord, type RecordOwner } from "./record.ts";
import type { AdventureRulebook } from "./rulebook.ts";
import type { AdventureStore } from "./store.ts";
import { type AdventureView, viewAdventures } from "./view.ts";

export interface AdventureServiceOptions {
	readonly rulebook: AdventureRulebook;
	readonly store: AdventureStore;
	/** For new records. Keep it secret. Players with the same seed still differ in luck. */
	readonly seed: number;
	/** How many times an event is tried while other writes keep coming first. 10 if absent. */
	readonly attempts?: number;
}

/** It keeps nothing between calls, so any number of servers can share a store. */
export interface AdventureService {
	/** Applies an event, and stores the record if it changed. The trace sees only the try that counted. */
	send(
		owner: RecordOwner,
		event: AdventureEvent,
		nowSeconds: number,
		trace?: Trace,
	): Promise<AdventureOutcome>;
	view(owner: RecordOwner, nowSeconds: number): Promise<AdventureView>;
}

/** Every try lost to another write. Nothing of the event was stored, so it can be sent again. */
export class AdventureConflictError extends Error {
	override readonly name = "AdventureConflictError";
}

export function createAdventureService(options: AdventureServiceOptions): AdventureService {
	const { rulebook, store, seed, attempts = 10 } = options;
	const load = async (owner: RecordOwner, nowSeconds: number) =>
		(await store.load(owner)) ?? newAdventureRecord(rulebook, owner, seed, nowSeconds);

	return {
		async send(owner, event, nowSeconds, trace) {
			for (let attempt = 0; attempt < attempts; attempt++) {
				const before = await load(owner, nowSeconds);
				const decisions: Decision[] = [];
				const note: Trace | undefined = trace && ((decision) => decisions.push(decision));
				const outcome = applyAdventureEvent(rulebook, before, event, nowSeconds, note);
				const { record, changed, result } = outcome;
				const write = { record, expectedRevision: before.revision, event, result };
				if (changed && !(await store.compareAndSet(write))) continue;
				for (const decision of decisions) trace?.(decision);
				return outcome;
			}
			throw new AdventureConflictError(
				`Another write to the record of ${owner.player} in ${owner.region} came first ${attempts} times.`,
			);
		},
		view: async (owner, nowSeconds) =>
			viewAdventures(rulebook, await load(owner, nowSeconds), nowSeconds),
	};
}
