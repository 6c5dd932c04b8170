import { estimate } from "../core/runs/estimate.ts";
import type { ArenaScenario, Content, Metrics } from "../sim/index.ts";
import { createArenaSimulation, run } from "../sim/index.ts";
import { sampleContent } from "./sample.ts";

const SEEDS = 1000;

export function sampleArena(id: string): { content: Content; scenario: ArenaScenario } {
	const content = sampleContent();
	const scenario = content.scenarios?.find((each) => each.id === id);
	if (scenario?.kind !== "arena") throw new Error(`The sample has no arena scenario '${id}'.`);
	return { content, scenario };
}

/** Plays every seed, and gives any metric's value in each run. */
export function study(content: Content, scenario: ArenaScenario): (metric: string) => number[] {
	const simulation = createArenaSimulation(content, scenario);
	const runs: Metrics[] = Array.from({ length: SEEDS }, (_, n) => run(simulation, n + 1).metrics);
	return (metric) => runs.map((metrics) => metrics[metric] ?? Number.NaN);
}

/** The mean of some shares and the ends of its 95% interval, as details called after `name`. */
export function percentages(name: string, shares: readonly number[]): Record<string, number> {
	const { mean, low, high } = estimate(shares);
	return {
		[`${name}Percent`]: 100 * mean,
		[`${name}LowPercent`]: 100 * (low ?? mean),
		[`${name}HighPercent`]: 100 * (high ?? mean),
	};
}

export function sum(values: readonly number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
