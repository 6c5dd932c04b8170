import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/shared/vector.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { behaviourWith, placed, play } from "./play.ts";

const BLUE = "blue-melee-1";
const ORANGE = "orange-melee-1";

describe("the sweep", () => {
	test("comes every quarter of a second, at a phase that the seed chooses", () => {
		const phases = [1, 2, 3, 4, 5, 6].map((seed) => {
			const sweeps = play("give-up", {}, seed).all("lane.keep-target", BLUE);
			const gaps = sweeps.slice(1).map(({ tick }, index) => tick - sweeps[index].tick);
			expect(new Set(gaps)).toEqual(new Set([5]));
			return sweeps[0].tick % 5;
		});
		expect(new Set(phases).size).toBeGreaterThan(1);
	});

	test("with walking put first, a minion walks past its enemies", () => {
		const priorities = ["next-waypoint", "walk", "keep-target", "acquire"];
		const { minion } = play("target-died", { "behaviours/lane-minion": { priorities } });
		expect(minion(BLUE, 60)).toMatchObject({ target: null, vitals: { health: 455 } });
		expect(minion(BLUE, 60).at.x).toBeGreaterThan(400);
	});

	test("with keep-target dropped, picking the same enemy again does not spoil an attack", () => {
		const edits = { "behaviours/lane-minion": { priorities: ["acquire", "walk"] } };
		expect(play("target-died", edits).minion("orange-caster-1")).toBeUndefined();
	});
});

describe("waypoints", () => {
	const { all, first, minion, states } = play("waypoints");

	test("lane.next-waypoint: the teams read one list in opposite directions", () => {
		const aims = (id) => all("lane.next-waypoint", id).map(({ facts }) => facts.waypoint);
		expect(aims("blue-courier-1")).toEqual([3, 4, 5, 6]);
		expect(aims("orange-courier-1")).toEqual([4, 3, 2, 1]);
	});

	test("lane.next-waypoint: it turns at the first sweep within the waypoint radius", () => {
		const { tick } = first("lane.next-waypoint", "blue-courier-1");
		const gapAt = (when) => distance(minion("blue-courier-1", when).at, { x: -780, y: 110 });
		expect(gapAt(tick)).toBeLessThanOrEqual(150);
		expect(gapAt(tick - 5)).toBeGreaterThan(150);
	});

	test("lane.walk: it heads straight for its waypoint, at its speed", () => {
		const { tick } = first("lane.walk", "blue-courier-1");
		const gapAt = (when) => distance(minion("blue-courier-1", when).at, { x: -780, y: 110 });
		expect(gapAt(tick) - gapAt(tick + 10)).toBeCloseTo(170);
	});

	test("lane.idle: at the lane's end nothing applies, and it stands still", () => {
		const { tick } = first("lane.idle", "blue-courier-1");
		expect(distance(minion("blue-courier-1").at, { x: 1100, y: 420 })).toBeLessThanOrEqual(150);
		expect(tick).toBeLessThan(states.length - 10);
		expect(minion("blue-courier-1").at).toEqual(minion("blue-courier-1", tick).at);
	});

	test("two who meet exactly head-on get past each other, for any seed", () => {
		const minions = [placed("blue", "courier", -600), placed("orange", "courier", 600)];
		for (let seed = 1; seed <= 20; seed++) {
			const run = play("waypoints", { scenario: { map: "straight", minions, seconds: 6 } }, seed);
			expect(run.minion("blue-courier-1").at.x).toBeGreaterThan(700);
		}
	});

	test("lane.squeeze: a walker gets through a plugged gate, once it has waited long enough", () => {
		const patient = play("squeeze", behaviourWith("pathing", { squeezeAfterSeconds: 60 }, "march"));
		expect(patient.minion("blue-courier-1").at.x).toBeLessThan(0);
		expect(play("squeeze").minion("blue-courier-1").at.x).toBeGreaterThan(700);
	});

	test("a waypoint that was passed in a chase is not walked back to", () => {
		const minions = [placed("blue", "melee", -100, 300), placed("orange", "caster", 500, 300)];
		const run = play("target-died", { scenario: { minions, seconds: 25, endsOnWin: false } });
		expect(run.all("lane.walk", BLUE).map(({ facts }) => facts.waypoint)).not.toContain(2);
		expect(run.minion(BLUE).at.x).toBeGreaterThan(700);
	});
});

describe("targets", () => {
	test("lane.acquire: it takes the enemy that is easiest to get to, not the nearest", () => {
		const { first, minion, simulation } = play("easiest-path");
		const decision = first("lane.acquire", BLUE);
		const [taken, passedOver] = decision.facts.candidates;
		expect(passedOver.distance).toBeLessThan(taken.distance);
		expect(minion(BLUE, decision.tick + 1).target).toBe("orange-caster-2");
		expect(plainText(simulation.explain(decision))).toBe(
			"Blue melee 1 took orange caster 2: others were in the way of orange caster 1, who was nearer.",
		);
	});

	test("lane.acquire: with no weight on detours, it takes the nearest", () => {
		const { minion } = play("easiest-path", behaviourWith("pathing", { detourWeight: 0 }));
		expect(minion(BLUE, 1).target).toBe("orange-caster-1");
	});

	test("lane.acquire: the range reaches to the enemy's collision circle, and no further", () => {
		const targetAt = (x) => {
			const minions = [placed("blue", "melee", 0), placed("orange", "siege", x)];
			return play("easiest-path", { scenario: { minions, seconds: 0.1 } }).minion(BLUE, 1).target;
		};
		expect(targetAt(750 + 65)).toBe("orange-siege-1");
		expect(targetAt(750 + 65.001)).toBeNull();
	});

	test("lane.acquire: it passes over a nearer enemy behind a wall, unless the wall is gone", () => {
		const { first, minion, simulation } = play("round-a-wall");
		expect(minion(BLUE, 1).target).toBe("orange-caster-2");
		expect(plainText(simulation.explain(first("lane.acquire", BLUE)))).toMatch(
			/a wall was in the way of orange caster 1/,
		);
		expect(play("round-a-wall", { "maps/ruin": { walls: [] } }).minion(BLUE, 1).target).toBe(
			"orange-caster-1",
		);
	});

	test("it walks round a wall to its target, never touching it", () => {
		const minions = [placed("blue", "melee", -200, -150), placed("orange", "caster", 250, -150)];
		const { states, minion } = play("round-a-wall", { scenario: { minions, seconds: 4 } });
		const beside = states
			.map(({ tick }) => minion(BLUE, tick).at)
			.filter(({ x }) => Math.abs(x) < 40);
		expect(Math.max(...beside.map(({ y }) => y))).toBeLessThanOrEqual(-320 - 48);
		expect(minion("orange-caster-1").vitals.health).toBeLessThan(290);
	});

	test("lane.keep-target: it stays on its target though another enemy is nearer", () => {
		const { all, minion } = play("easiest-path");
		const { tick } = all("lane.keep-target", BLUE)[0];
		const gapTo = (id, when) => distance(minion(BLUE, when).at, minion(id, when).at);
		expect(gapTo("orange-caster-1", tick)).toBeLessThan(gapTo("orange-caster-2", tick));
		expect(minion(BLUE, 60).target).toBe("orange-caster-2");
		expect(gapTo("orange-caster-2", 60)).toBeLessThanOrEqual(110 + 48);
	});

	test("lane.give-up: after 4 s without an attack it drops the chase and walks on", () => {
		const { first, minion } = play("give-up");
		const { tick } = first("lane.give-up", BLUE);
		expect(tick).toBeGreaterThanOrEqual(80);
		expect(tick).toBeLessThan(85);
		expect(minion(BLUE, tick + 1).target).toBeNull();
		expect(minion(BLUE, tick + 40).at.x).toBeGreaterThan(minion(BLUE, tick).at.x + 500);
	});

	test("lane.give-up: it comes at exactly 4 s, and the target is ignored for exactly 3 s", () => {
		const minions = [placed("blue", "melee", 0), placed("orange", "melee", 500)];
		const { all } = play("give-up", {
			scenario: { minions },
			"units/melee": { speed: 0 },
			"behaviours/lane-minion": { sweepSeconds: 0.05 },
		});
		expect(all("lane.give-up", BLUE).map(({ tick }) => tick)).toEqual([80]);
		expect(all("lane.acquire", BLUE).map(({ tick }) => tick)).toEqual([0, 140]);
	});

	test("lane.give-up: each attack restarts the clock", () => {
		const minions = [placed("blue", "melee", 0), placed("orange", "melee", 150)];
		const { all, minion } = play("give-up", { scenario: { minions } });
		expect(all("lane.give-up")).toEqual([]);
		expect(minion(BLUE).target).toBe(ORANGE);
	});

	test("tried after keep-target, give-up never ends the chase", () => {
		const priorities = ["keep-target", "give-up", "acquire", "next-waypoint", "walk"];
		const { minion } = play("give-up", { "behaviours/lane-minion": { priorities } });
		expect(minion(BLUE).target).toBe("orange-courier-1");
	});
});
