import { describe, expect, test } from "vitest";
import { run } from "../../../sim/shared/run.ts";
import { placed, play, simulationOf } from "./play.ts";

function duel(unit: string, gap: number, edits = {}, seconds = 3) {
	const minions = [placed("blue", unit, -gap / 2), placed("orange", unit, gap / 2)];
	const played = play("target-died", { scenario: { minions, seconds }, ...edits });
	const hits = played.states.filter(({ blows }) =>
		blows.some((b) => b.victim.startsWith("orange")),
	);
	return { ...played, hitTicks: hits.map(({ tick }) => tick - 1) };
}

describe("attacks", () => {
	test("a blow lands after the wind-up, and attacks start one attack time apart", () => {
		const { hitTicks, minion } = duel("melee", 150);
		expect(hitTicks).toEqual([8, 24, 40, 56]);
		expect(minion("orange-melee-1").vitals.health).toBe(455 - 4 * 12);
	});

	test("a wind-up of nothing, or as long as the attack, loses no blow", () => {
		const hitsWith = (windUpSeconds) => duel("melee", 150, { "units/melee": { windUpSeconds } });
		expect(hitsWith(0).hitTicks).toEqual([0, 16, 32, 48]);
		expect(hitsWith(0.8).hitTicks).toEqual([16, 32, 48]);
	});

	test("a target exactly at attack range is attacked without a step", () => {
		expect(duel("melee", 110 + 48).minion("blue-melee-1").at.x).toBe(-79);
		expect(duel("melee", 110 + 49).minion("blue-melee-1").at.x).toBeGreaterThan(-79);
	});

	test("a missile leaves after the wind-up and hurts only when it arrives", () => {
		const { hitTicks, states } = duel("caster", 520);
		expect(states[9].missiles).toEqual([]);
		expect(states[10].missiles).toHaveLength(2);
		expect(hitTicks[0]).toBe(9 + 16);
	});

	test("the blows of one tick all land, so equals kill each other", () => {
		const { simulation, states } = duel("melee", 150, {}, 60);
		expect(simulation.metrics(states.at(-1))).toMatchObject({
			draws: 1,
			blueWins: 0,
			blueDeaths: 1,
		});
	});
});

describe("waves", () => {
	const simulation = simulationOf("mirror-on", {
		scenario: { waves: "standard", map: "long", seconds: 160 },
	});
	const joined = new Map();
	for (const state = simulation.start(1); !simulation.isOver(state); simulation.step(state)) {
		for (const minion of state.units) {
			if (!joined.has(minion.id)) joined.set(minion.id, { ...minion, seconds: state.tick / 20 });
		}
	}

	test("leave on the timetable, with a siege minion in every third", () => {
		const ids = ["melee-1", "melee-2", "caster-3", "melee-4", "siege-1", "caster-7"];
		const times = ids.map((id) => joined.get(`blue-${id}`).seconds);
		expect(times).toEqual([90, 90.8, 94, 120, 152.4, 153.2]);
		expect(joined.size).toBe(2 * (6 + 6 + 7));
	});

	test("spawn at their own end, a little to one side", () => {
		const { at } = joined.get("orange-melee-1");
		expect(at.x).toBe(1800);
		expect(Math.abs(at.y)).toBeGreaterThan(0);
		expect(Math.abs(at.y)).toBeLessThanOrEqual(10);
	});

	test("grow by their curves", () => {
		expect(joined.get("blue-caster-1").vitals.fullHealth).toBe(290);
		expect(joined.get("blue-caster-7").vitals.fullHealth).toBe(296);
	});

	test("a curve that dips below zero still gives a living minion", () => {
		const edits = { "curves/melee-health": { points: [{ x: 1, y: -50 }] } };
		expect(simulationOf("first-wave", edits).start(1).units[0].vitals.health).toBe(1);
	});

	test("stay away while a team is at its limit", () => {
		const { states } = play("first-wave", { scenario: { teamLimit: 4, seconds: 6 } });
		expect(states.at(-1).units).toHaveLength(8);
	});

	test("a team with minions still to come has not lost", () => {
		const early = simulationOf("mirror-on", { scenario: { waves: "standard", seconds: 91 } });
		expect(run(early, 1).ticks).toBe(91 * 20);
	});
});
