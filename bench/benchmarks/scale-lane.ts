import { type Content, createLaneSimulation, type LaneScenario } from "../../sim/index.ts";
import { recordOf } from "../../sim/shared/record-of.ts";
import type { Benchmark } from "../benchmark.ts";
import { interleave, race } from "../race.ts";
import { sampleContent } from "../sample.ts";

const [SMALL, LARGE] = [100, 1000];
const LANES = 5;
const WAVE = ["melee", "melee", "melee", "caster", "caster"];
/** Between lanes, and between the fights along one: more than any range, so that fights are alike. */
const APART = 2500;
const SECONDS = 20;
/** Runs are held until they have this many minions, so that their memory stands clear of the heap's noise. */
const HELD_MINIONS = 10_000;

export const benchmark: Benchmark = {
	meaning: `${SECONDS} s of ${LARGE} fighting minions over ${SMALL}, as crowded: the worse of time and memory`,
	goal: { atMost: 12 },

	async measure() {
		const content = sampleContent();
		// The small side plays ten times over, or the engine's cost of getting going would flatter the ratio.
		const side = (minions: number) => ({
			run: () => Array.from({ length: LARGE / minions }, () => play(content, minions, SECONDS)),
			answer: (runs: ReturnType<typeof play>[]) =>
				runs.reduce((sum, { state }) => sum + state.tick * minions, 0),
		});
		const [smallRunsMs, largeMs] = await race(side(SMALL), side(LARGE));
		const smallMs = smallRunsMs / (LARGE / SMALL);
		const [smallKiB, largeKiB] = await interleave(
			() => heldKiB(content, SMALL),
			() => heldKiB(content, LARGE),
			1,
		);
		const [timeRatio, memoryRatio] = [largeMs / smallMs, largeKiB / smallKiB];
		return {
			ratio: Math.max(timeRatio, memoryRatio),
			details: { timeRatio, smallMs, largeMs, memoryRatio, smallKiB, largeKiB },
		};
	},
};

/** Waves of five face each other all along five lanes, which grow to make room. */
function play(content: Content, count: number, seconds: number) {
	const fights = count / (2 * WAVE.length);
	const end = (fights / LANES) * APART;
	const lanes = Array.from({ length: LANES }, (_, lane) => ({
		name: `Lane ${lane + 1}`,
		width: 700,
		waypoints: [-APART, end].map((x) => ({ x, y: lane * APART })),
	}));
	const sample = recordOf(content.scenarios, "scenario", "target-died");
	if (sample.kind !== "lane") throw new Error("'target-died' is not a lane scenario.");
	const map = { ...recordOf(content.maps, "map", sample.map), lanes };
	const minions = Array.from({ length: fights }, (_, n) =>
		fightAt(Math.floor(n / LANES) * APART, (n % LANES) * APART),
	).flat();
	const simulation = createLaneSimulation(
		{ ...content, maps: [map] },
		{ ...sample, minions, seconds },
	);
	const state = simulation.start(1);
	while (state.tick < simulation.maxTicks) simulation.step(state);
	return { simulation, state };
}

function fightAt(x: number, y: number): LaneScenario["minions"] {
	return (["blue", "orange"] as const).flatMap((team) =>
		WAVE.map((unit, place) => {
			const back = 250 + 110 * place;
			const at = { x: team === "blue" ? x - back : x + back, y };
			return { unit, team, at, healthShare: 1, firstWave: false };
		}),
	);
}

/** What a simulation and its state hold on to, once everyone is fighting. */
function heldKiB(content: Content, minions: number): number {
	const before = liveBytes();
	const held = Array.from({ length: HELD_MINIONS / minions }, () => play(content, minions, 1));
	return (liveBytes() - before) / held.length / 1024;
}

function liveBytes(): number {
	// What compiled code held on to is freed only by a second collection.
	globalThis.gc?.();
	globalThis.gc?.();
	const { heapUsed, arrayBuffers } = process.memoryUsage();
	return heapUsed + arrayBuffers;
}
