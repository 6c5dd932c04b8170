import { run } from "../sim/index.ts";
import { sampleSimulation } from "./sample.ts";

/** Plays a sample scenario on seeds 1 to `seeds`, and gives any metric's value in each run. */
export function study(id: string, seeds: number): (metric: string) => number[] {
	const simulation = sampleSimulation(id);
	const runs = Array.from({ length: seeds }, (_, index) => run(simulation, index + 1).metrics);
	return (metric) => runs.map((metrics) => metrics[metric] ?? Number.NaN);
}
