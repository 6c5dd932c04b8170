import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/shared/vector.ts";
import { champion, placed, play, simulationOf } from "./play.ts";

const JESTER = "blue-jester-1";
const KNIGHT = "blue-knight-1";
const selfPlaying = (unit, x, y, more = {}) => ({
	...champion("blue", unit, x, y),
	script: [],
	...more,
});

describe("a steered champion", () => {
	const steered = (controls, seconds = 6) =>
		play("steer-a-champion", { scenario: { seconds } }, 1, controls);

	test("only a scenario that has one is steerable, with a command for each ability", () => {
		const simulation = simulationOf("taunt");
		expect(simulation.steerable).toBe(false);
		expect(simulation.commands(simulation.start(1))).toEqual([]);
		const { steerable, commands, start } = simulationOf("steer-a-champion");
		expect(steerable).toBe(true);
		expect(
			commands(start(1))
				.map(({ id }) => id)
				.join(" "),
		).toBe("attack taunt fear flee movement-disable attack-disable stand play");
	});

	test("lane.champion.order: it goes where it is sent, round a wall, and stays there", () => {
		const to = { x: -850, y: -750 };
		expect(steered({ 0: { steerTo: to } }).minion(JESTER).at).toEqual({
			x: expect.closeTo(to.x),
			y: expect.closeTo(to.y),
		});
	});

	test("sent into a wall or off the map, it stops at the side", () => {
		expect(steered({ 0: { steerTo: { x: 850, y: 550 } } }).minion(JESTER).at.x).toBeCloseTo(
			800 - 65,
		);
		const { minion, simulation } = steered({ 0: { steerTo: { x: -300, y: 1e9 } } });
		expect(minion(JESTER).at.y).toBeCloseTo(simulation.bounds.max.y);
	});

	test("told to attack, it takes the nearest enemy; told to stand, it leaves it", () => {
		const { minion } = steered({ 60: { command: "attack" }, 110: { command: "stand" } });
		expect(minion(JESTER, 61).target).toBe("orange-melee-1");
		expect(minion(JESTER).vitals.damageDealt).toBeGreaterThan(0);
		expect(minion(JESTER, 111).target).toBeNull();
	});

	test("an unknown command, or a place that is no place, does nothing", () => {
		const { states } = steered({ 5: { command: "dance", steerTo: { x: Number.NaN, y: 0 } } }, 1);
		expect(states.at(-1)).toEqual(steered({}, 1).states.at(-1));
	});
});

describe("lane.champion.cast", () => {
	const taunt = (atSeconds) => ({ atSeconds, kind: "cast", effect: "taunt" });

	test("it takes hold of enemies exactly at its range, and of no ally", () => {
		const minions = [
			placed("blue", "melee", -498),
			placed("blue", "melee", 498.001),
			placed("orange", "melee", 0, 200),
		];
		const champions = [champion("orange", "jester", 0, 0, taunt(0))];
		const { states } = play("taunt", { scenario: { minions, champions, seconds: 0.1 } });
		expect(states[1].units.filter(({ effects }) => effects.length > 0)).toMatchObject([
			{ id: "blue-melee-1" },
		]);
	});

	test("it waits for its cooldown, to the tick", () => {
		const champions = [champion("orange", "jester", -200, 900, taunt(0), taunt(19.95), taunt(20))];
		const { all } = play("taunt", { scenario: { champions, seconds: 21 } });
		expect(all("lane.champion.cast").map(({ tick }) => tick)).toEqual([0, 400]);
	});

	test("a taunt overrides a champion's order, which it takes up again afterwards", () => {
		const walker = champion("blue", "knight", 0, 0, {
			atSeconds: 0,
			kind: "move",
			to: { x: -800, y: 0 },
		});
		const champions = [walker, champion("orange", "jester", 200, 0, taunt(0))];
		const { minion } = play("taunt", { scenario: { champions, minions: [] } });
		expect(minion(KNIGHT, 30).target).toBe("orange-jester-1");
		expect(minion(KNIGHT).at.x).toBeCloseTo(-800);
	});
});

describe("a champion that plays by itself", () => {
	const alone = (champions, minions = [], seconds = 10) =>
		play("turret-dive", { scenario: { champions, minions, seconds } });

	test("lane.champion.escort: it waits behind its turret, and then follows its minions", () => {
		const waiting = alone([selfPlaying("knight", -1700, 200)]);
		expect(distance(waiting.minion(KNIGHT).at, { x: -900 - 250, y: 0 })).toBeLessThanOrEqual(65);
		const { minion } = alone(
			[selfPlaying("knight", -1200, 0)],
			[placed("blue", "melee", -1000)],
			3,
		);
		expect(minion(KNIGHT).at.x).toBeGreaterThan(-500);
		expect(minion(KNIGHT).at.x).toBeLessThan(minion("blue-melee-1").at.x - 200);
	});

	test("it casts at a target in range", () => {
		const { minion } = alone([selfPlaying("mystic", 0, 0)], [placed("orange", "melee", 550)], 1);
		expect(minion("orange-melee-1").effects).toMatchObject([{ kind: "movement-disable" }]);
	});

	test("lane.champion.retreat: at a quarter of its health it goes home and heals, and just above it does not", () => {
		const healthAfter = (healthShare) => {
			const script = [
				{ atSeconds: 0, kind: "move", to: { x: -1000, y: 200 } },
				{ atSeconds: 3, kind: "play" },
			];
			return alone([selfPlaying("knight", -1700, 200, { healthShare, script })]).minion(KNIGHT)
				.vitals.health;
		};
		expect(healthAfter(0.25)).toBe(1500);
		expect(healthAfter(0.26)).toBe(390);
	});

	test("it respawns at home with full health, exactly 30 s after it falls", () => {
		const doomed = { ...champion("blue", "knight", 600, 0), healthShare: 0.01 };
		const { states, minion } = alone([doomed], [], 32);
		const { tick } = states.at(-1).deaths[0];
		expect(minion(KNIGHT, tick + 599)).toBeUndefined();
		expect(minion(KNIGHT, tick + 600)).toMatchObject({ at: doomed.at, vitals: { health: 1500 } });
	});
});
