import type { RunPlan } from "../../../core/runs/plan.ts";
import type { RunResult } from "../../../sim/shared/run.ts";
import type { SeedRequest } from "./seed-player.ts";

export interface SeedWorker {
	ask(request: SeedRequest): Promise<RunResult>;
	stop(): void;
}

export interface Workforce {
	readonly size: number;
	hire(): SeedWorker;
}

export interface Job {
	readonly plan: RunPlan;
	readonly seed: number;
	done(result: RunResult): void;
}

/** Deals out the jobs one at a time. No worker outlives the last job, the first failure or the `signal`. */
export async function playAll(
	jobs: readonly Job[],
	{ size, hire }: Workforce,
	signal: AbortSignal,
): Promise<void> {
	const workers = jobs.slice(0, size).map(() => hire());
	const waiting = jobs.values();
	let isOver = false;
	const dismiss = () => {
		isOver = true;
		for (const worker of workers.splice(0)) worker.stop();
	};

	async function work(worker: SeedWorker): Promise<void> {
		let known: RunPlan | undefined;
		for (const { plan, seed, done } of waiting) {
			const result = await worker.ask({ plan: plan === known ? undefined : plan, seed });
			if (isOver) return;
			known = plan;
			done(result);
		}
	}

	signal.addEventListener("abort", dismiss);
	try {
		await Promise.all(workers.map(work));
	} finally {
		dismiss();
	}
}
