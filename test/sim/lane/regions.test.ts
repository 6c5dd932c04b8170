import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/shared/vector.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { champion, placed, play } from "./play.ts";

const BLUE = "blue-melee-1";
const CASTER = "blue-caster-1";
const KNIGHT = "orange-knight-1";
const JESTER = "orange-jester-1";

describe("lane.region.no-acquire", () => {
	function targetOnSeeing(x: number, y: number, edits = {}) {
		const scenario = {
			seconds: 0.1,
			minions: [placed("blue", "melee", x)],
			champions: [champion("orange", "knight", x, y)],
		};
		return play("champion-in-river", { ...edits, scenario }).minion(BLUE, 1).target;
	}

	test("it walks past a champion who stands in the river, well within its range", () => {
		const { states, minion, first, simulation } = play("champion-in-river");
		const gaps = states.map(({ tick }) => distance(minion(BLUE, tick).at, minion(KNIGHT, tick).at));
		expect(Math.min(...gaps)).toBeLessThan(450);
		expect(states.filter(({ tick }) => minion(BLUE, tick).target !== null)).toEqual([]);
		expect(minion(BLUE).at.x).toBeGreaterThan(900);
		expect(plainText(simulation.explain(first("lane.region.no-acquire")))).toBe(
			"Blue melee 1 ignored orange knight 1, who stands in the river.",
		);
	});

	test("the lane's very edge is still lane, though the river is drawn across it", () => {
		expect(targetOnSeeing(0, 300)).toBe(KNIGHT);
		expect(targetOnSeeing(0, 300.001)).toBeNull();
	});

	test("which regions are forbidden is content", () => {
		const onlyJungle = { "behaviours/lane-minion": { avoids: ["jungle"] } };
		expect(targetOnSeeing(0, 420, onlyJungle)).toBe(KNIGHT);
		expect(targetOnSeeing(0, -420, onlyJungle)).toBeNull();
	});

	test("nor does it answer a call against an attacker in the river", () => {
		const minions = [placed("blue", "melee", -600), placed("blue", "courier", -300)];
		const attack = { atSeconds: 0, kind: "attack", target: "blue-courier-1" };
		const champions = [champion("orange", "jester", -300, 420, attack)];
		const { first, minion } = play("champion-in-river", { scenario: { minions, champions } });
		expect(minion(BLUE, first("lane.interrupt.call-for-help", BLUE).tick + 1).target).toBeNull();
	});
});

describe("a champion who lures it into the river", () => {
	const { first, minion, states } = play("lured-into-river");
	const dropped = first("lane.region.drop", CASTER).tick;

	test("lane.region.keep: it goes on hurting a target that has walked in", () => {
		const { tick } = first("lane.region.keep", CASTER);
		expect(minion(KNIGHT, tick).at.y).toBeGreaterThan(300);
		expect(minion(CASTER, tick + 60).target).toBe(KNIGHT);
		expect(minion(KNIGHT, tick + 60).vitals.health).toBeLessThan(
			minion(KNIGHT, tick + 30).vitals.health,
		);
	});

	test("lane.region.drop: at its first sweep in the water it drops the target, and walks back", () => {
		expect(minion(CASTER, dropped - 5).at.y).toBeLessThanOrEqual(300);
		expect(minion(CASTER, dropped)).toMatchObject({
			target: KNIGHT,
			at: { y: expect.toSatisfy((y) => y > 300) },
		});
		expect(states.slice(dropped + 1).filter(({ tick }) => minion(CASTER, tick).target)).toEqual([]);
		expect(minion(CASTER).at.y).toBeLessThan(300);
	});

	test("lane.region.drop: it takes no enemy, even one in the lane, until it is back there", () => {
		const scenario = {
			minions: [placed("blue", "melee", -400, 600)],
			champions: [champion("orange", "knight", -200, 100)],
		};
		const played = play("lured-into-river", { scenario });
		const { tick } = played.first("lane.acquire", BLUE);
		expect(played.minion(BLUE, tick).at.y).toBeLessThanOrEqual(300);
		expect(played.minion(BLUE, tick - 5).at.y).toBeGreaterThan(300);
	});

	test("lane.region.drop: nor does it answer a call from there", () => {
		const minions = [
			placed("blue", "melee", 0, 400),
			placed("blue", "caster", 0, 100),
			placed("orange", "melee", 150, 100),
		];
		const played = play("lured-into-river", {
			scenario: { minions, champions: [] },
			"units/melee": { speed: 0 },
		});
		const { tick } = played.first("lane.interrupt.call-for-help", BLUE);
		expect(played.minion(BLUE, tick + 1).target).toBeNull();
	});
});

describe("lane.lost-sight", () => {
	const inBrush = (...orders) => [champion("orange", "jester", 400, -250, ...orders)];

	test("it drops a target that goes into brush, and walks past it", () => {
		const { first, minion, states } = play("lost-sight");
		const { tick } = first("lane.lost-sight", BLUE);
		expect(minion(BLUE, tick).target).toBe(JESTER);
		expect(minion(JESTER, tick).at.y).toBeLessThan(-180);
		expect(minion(JESTER, tick - 5).at.y).toBeGreaterThan(-180);
		expect(states.slice(tick + 1).filter((state) => minion(BLUE, state.tick).target)).toEqual([]);
	});

	test("an ally in the same brush keeps the target in sight", () => {
		const lookout = champion("blue", "knight", 550, -450);
		const { minion } = play("lost-sight", { scenario: { champions: [...inBrush(), lookout] } });
		expect(minion(JESTER).vitals.health).toBeLessThan(1100);
	});

	test("an attack from the brush gives the attacker away for exactly a second", () => {
		const champions = inBrush({ atSeconds: 1, kind: "attack" }, { atSeconds: 1.05, kind: "stand" });
		const { states, minion } = play("lost-sight", {
			scenario: { champions, minions: [placed("blue", "melee", 200, 50)] },
			"units/melee": { speed: 0 },
			"behaviours/lane-minion": { sweepSeconds: 0.05 },
		});
		const seen = states.filter(({ tick }) => minion(BLUE, tick).target).map(({ tick }) => tick - 1);
		expect([seen[0], seen.length]).toEqual([21, 20]);
	});

	test("an unseen enemy wakes no first-wave minion", () => {
		const minions = [placed("blue", "melee", 0, 0, { firstWave: true })];
		const { minion } = play("lost-sight", { scenario: { minions, champions: inBrush() } });
		expect(minion(BLUE).firstWave.stage).toBe("asleep");
	});
});
