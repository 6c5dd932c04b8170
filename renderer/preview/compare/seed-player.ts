import type { RunPlan } from "../../../core/runs/plan.ts";
import { type RunResult, run } from "../../../sim/shared/run.ts";
import { simulationOf } from "../own-code/simulation-of.ts";

export interface SeedRequest {
	/** Sent only when it is not the last request's, since it holds all the content. */
	readonly plan: RunPlan | undefined;
	readonly seed: number;
}

/** The worker's side of the pool. */
export function createSeedPlayer(): (request: SeedRequest) => RunResult {
	let current: RunPlan | undefined;
	return ({ plan = current, seed }) => {
		if (!plan) throw new Error("The first request must bring a plan.");
		current = plan;
		return run(simulationOf(plan), seed);
	};
}
