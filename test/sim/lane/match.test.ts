import { describe, expect, test } from "vitest";
import { run } from "../../../sim/shared/run.ts";
import { champion, placed, play, simulationOf } from "./play.ts";

const TURRET = "blue-turret-1";

describe("a turret", () => {
	test("leaves a minion for a champion who attacks a champion, until that one is out of range", () => {
		const { minion, first } = play("turret-dive");
		const { tick } = first("lane.interrupt.call-for-help", TURRET);
		expect([minion(TURRET, tick).target, minion(TURRET, tick + 1).target]).toEqual([
			"orange-melee-1",
			"orange-knight-1",
		]);
		expect(minion(TURRET, 130).target).toBe("orange-melee-1");
	});

	test("is not moved by someone who stands in it", () => {
		const { minion } = play("turret-dive", {
			scenario: { champions: [champion("blue", "knight", -900, -200)] },
		});
		expect(minion(TURRET).at).toEqual({ x: -900, y: -220 });
		expect(minion("blue-knight-1").at.y).toBeCloseTo(-220 + 90 + 65);
	});
});

test("a minion goes on from the last waypoint to the enemy nexus, whose fall ends the match", () => {
	const { simulation, states, all } = play("turret-dive", {
		scenario: { champions: [], minions: [placed("blue", "siege", 1400, 300)], seconds: 60 },
		"units/nexus": { health: 100, damage: 0 },
		"units/turret": { damage: 0 },
		"units/siege": { acquisitionRange: 300 },
		"maps/outpost": { waypointRadius: 350 },
	});
	expect(all("lane.next-waypoint").map(({ facts }) => facts.waypoint)).toEqual(["nexus"]);
	expect(simulation.metrics(states.at(-1))).toMatchObject({
		blueWins: 1,
		orangeWins: 0,
		blueDamage: 100,
	});
	expect(states.at(-1).deaths).toMatchObject([{ role: "nexus", tick: states.length - 2 }]);
});

test("a full match is won by taking turrets and then a nexus, and has the same metrics throughout", () => {
	const simulation = simulationOf("lane-match");
	const { metrics, ticks } = run(simulation, 1);
	const loser = metrics.blueWins ? "orange" : "blue";
	expect(metrics.blueWins + metrics.orangeWins).toBe(1);
	expect(ticks).toBeLessThan(simulation.maxTicks);
	expect(metrics[`${loser}TurretsLost`]).toBeGreaterThanOrEqual(2);
	expect(metrics.firstTurretSeconds).toBeLessThan(metrics.seconds);
	expect(Object.keys(simulation.metrics(simulation.start(1)))).toEqual(Object.keys(metrics));
});

test("there is no draw before the end, and no metric of what the scenario lacks", () => {
	const { simulation, states } = play("first-wave", { scenario: { seconds: 1 } });
	const [midway, end] = [states[5], states.at(-1)].map(simulation.metrics);
	expect([midway.draws, end.draws]).toEqual([0, 1]);
	expect(Object.keys(end).filter((name) => /turret|champion/i.test(name))).toEqual([]);
});
