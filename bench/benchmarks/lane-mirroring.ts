import { gameContent } from "../../core/compile/game-content.ts";
import { openProject } from "../../host/open-project.ts";
import { type Content, createSimulation, run } from "../../sim/index.ts";
import type { Benchmark } from "../benchmark.ts";

const SEEDS = 1000;

export const benchmark: Benchmark = {
	meaning: "the mean gap between the teams' k-th deaths without the first-wave rules, over with",
	goal: { atLeast: 1 },

	async measure() {
		const sample = openProject("content");
		if (!sample.ok) throw new Error(sample.message);
		const content = gameContent(sample.value.compilation);
		const on = study(content, "mirror-on");
		const off = study(content, "mirror-off");
		const opening = study(content, "first-wave");
		return {
			ratio: off("deathGapSeconds") / on("deathGapSeconds"),
			details: {
				onGapSeconds: on("deathGapSeconds") / SEEDS,
				offGapSeconds: off("deathGapSeconds") / SEEDS,
				firstWaveGapSeconds: opening("deathGapSeconds") / SEEDS,
				onBlueWins: on("blueWins"),
				onOrangeWins: on("orangeWins"),
				offBlueWins: off("blueWins"),
				offOrangeWins: off("orangeWins"),
				firstWaveBlueWins: opening("blueWins"),
				firstWaveOrangeWins: opening("orangeWins"),
			},
		};
	},
};

/** Plays a scenario on every seed, and gives the sum of any metric over those runs. */
function study(content: Content, id: string): (metric: string) => number {
	const scenario = content.scenarios?.find((each) => each.id === id);
	if (!scenario) throw new Error(`The sample has no scenario called '${id}'.`);
	const simulation = createSimulation(content, scenario);
	const runs = Array.from({ length: SEEDS }, (_, index) => run(simulation, index + 1));
	return (metric) => runs.reduce((sum, { metrics }) => sum + (metrics[metric] ?? Number.NaN), 0);
}
