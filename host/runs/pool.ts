import { availableParallelism } from "node:os";
import { succeed } from "../../core/result.ts";
import type { RunPlan } from "../../core/runs/plan.ts";
import type { BatchOutcome } from "./messages.ts";
import { RunThread, type ThreadOptions } from "./run-thread.ts";

/** Long enough to dwarf the messages, short enough for the threads to finish together. */
const BATCH_MILLISECONDS = 20;

export interface PoolOptions extends ThreadOptions {
	/** How many threads, at most. Default: one for each core. */
	readonly jobs?: number | undefined;
}

export type Progress = (done: number, total: number) => void;

/** Threads that stay warm from one plan to the next. Close it, or the process will not end. */
export class RunPool {
	readonly #options: PoolOptions;
	#threads: readonly RunThread[] = [];
	#queue: Promise<unknown> = Promise.resolve();

	constructor(options: PoolOptions = {}) {
		this.#options = options;
	}

	/**
	 * Plays seeds 1 to `runs`, and gives them in that order, or the failure of the lowest that fails.
	 * So the outcome does not depend on the threads. Calls made together take turns.
	 */
	play(plan: RunPlan, runs: number, onProgress?: Progress): Promise<BatchOutcome> {
		const turn = this.#queue.then(() => this.#share(plan, runs, onProgress));
		this.#queue = turn.catch(() => {});
		return turn;
	}

	async close(): Promise<void> {
		await Promise.all(this.#threads.map((thread) => thread.stop()));
	}

	/** Starts no more threads than there is work for, and replaces any that a script has ended. */
	#threadsFor(runs: number): readonly RunThread[] {
		const { jobs = availableParallelism() } = this.#options;
		const threads = this.#threads.filter(({ hasEnded }) => !hasEnded);
		while (threads.length < Math.min(jobs, runs)) threads.push(new RunThread(this.#options));
		this.#threads = threads;
		return threads;
	}

	async #share(plan: RunPlan, runs: number, onProgress?: Progress): Promise<BatchOutcome> {
		const batches: Promise<BatchOutcome>[] = [];
		let dealt = 0;
		let done = 0;
		let hasFailed = false;

		const keepBusy = async (thread: RunThread) => {
			for (let size = 1; dealt < runs && !hasFailed; ) {
				const count = Math.min(size, runs - dealt);
				const start = performance.now();
				const batch = thread.play(plan, { firstSeed: dealt + 1, count });
				batches.push(batch);
				dealt += count;
				const played = await batch.catch(() => undefined);
				if (!played?.ok) hasFailed = true;
				done += count;
				onProgress?.(done, runs);
				if (performance.now() - start < BATCH_MILLISECONDS) size *= 2;
			}
		};
		onProgress?.(0, runs);
		await Promise.all(this.#threadsFor(runs).map(keepBusy));

		const outcomes = await Promise.all(batches);
		const failure = outcomes.find(({ ok }) => !ok);
		return failure ?? succeed(outcomes.flatMap((outcome) => (outcome.ok ? outcome.value : [])));
	}
}
