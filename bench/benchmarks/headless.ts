import { run } from "../../sim/index.ts";
import type { Benchmark } from "../benchmark.ts";
import { medianMilliseconds } from "../race.ts";
import { sampleSimulation } from "../sample.ts";

const KINDS = ["lane", "arena", "pitch"];
const SEEDS = [1, 2, 3];
const TIMES_REAL_TIME = 1000;

export const benchmark: Benchmark = {
	meaning: "a thousandth of the time played, over the time taken: the worst of the three matches",
	goal: { atLeast: 1 },

	async measure() {
		const details: Record<string, number> = {};
		for (const kind of KINDS) {
			const simulation = sampleSimulation(`${kind}-match`);
			const play = () => SEEDS.reduce((ticks, seed) => ticks + run(simulation, seed).ticks, 0);
			const playedMs = play() * simulation.tickSeconds * 1000;
			details[`${kind}TimesRealTime`] = playedMs / medianMilliseconds(play);
		}
		return { ratio: Math.min(...Object.values(details)) / TIMES_REAL_TIME, details };
	},
};
