import { createSimulation, type Decision, type RunResult, run } from "../../sim/index.ts";
import type { Benchmark } from "../benchmark.ts";
import { race } from "../race.ts";
import { sampleContent } from "../sample.ts";

const SEEDS = [1, 2, 3];

export const benchmark: Benchmark = {
	meaning: "every sample scenario with a trace that keeps each decision, over the same with none",
	goal: { atLeast: 1 },

	async measure() {
		const content = sampleContent();
		const simulations = (content.scenarios ?? []).map((each) => createSimulation(content, each));
		let decisions: Decision[] = [];
		const side = (isTraced: boolean) => ({
			run() {
				const kept: Decision[] = [];
				const trace = isTraced ? (decision: Decision) => kept.push(decision) : undefined;
				if (isTraced) decisions = kept;
				return simulations.flatMap((each) => SEEDS.map((seed) => run(each, seed, trace)));
			},
			answer: (results: readonly RunResult[]) => results,
		});
		const [tracedMs, untracedMs] = await race(side(true), side(false));
		return {
			ratio: tracedMs / untracedMs,
			details: { tracedMs, untracedMs, decisions: decisions.length },
		};
	},
};
