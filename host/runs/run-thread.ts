import { Worker } from "node:worker_threads";
import type { RunPlan } from "../../core/runs/plan.ts";
import type { Batch, BatchOutcome, ThreadMessage, ThreadRequest } from "./messages.ts";
import { THREAD_FILE } from "./thread-file.ts";

/** A worker thread that plays one batch at a time. It starts when it is first needed. */
export class RunThread {
	#worker: Worker | undefined;
	#plan: RunPlan | undefined;

	play(plan: RunPlan, batch: Batch): Promise<BatchOutcome> {
		this.#worker ??= new Worker(THREAD_FILE, { execArgv: [] });
		const worker = this.#worker;
		const request: ThreadRequest = { ...batch, plan: plan === this.#plan ? undefined : plan };
		this.#plan = plan;
		worker.postMessage(request);
		return new Promise<BatchOutcome>((resolve, reject) => {
			worker.on("message", ({ outcome }: ThreadMessage) => resolve(outcome)).on("error", reject);
		}).finally(() => worker.removeAllListeners("message").removeAllListeners("error"));
	}

	async stop(): Promise<void> {
		const worker = this.#worker;
		this.#worker = undefined;
		this.#plan = undefined;
		await worker?.terminate();
	}
}
