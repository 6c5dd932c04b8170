import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/shared/vector.ts";
import { behaviourWith, champion, placed, play, SIEGE_ON_A_STILL_COURIER } from "./play.ts";

const BLUE = "blue-melee-1";
/** With sweeps this far apart, only an interrupt can explain a quick change of mind. */
const SLOW = { sweepSeconds: 10 };

describe("lane.interrupt.call-for-help", () => {
	test("it leaves a harmless target for the attacker, on the tick after the blow", () => {
		const { first, minion, states } = play("call-for-help");
		const { tick } = first("lane.interrupt.call-for-help", BLUE);
		expect(states[tick].blows).toMatchObject([{ victim: "blue-caster-1" }]);
		expect(minion(BLUE, tick).target).toBe("orange-courier-1");
		expect(minion(BLUE, tick + 1).target).toBe("orange-melee-1");
	});

	test("an attacker of the same rank as its target makes it sweep, but not switch", () => {
		const { first, minion, rulesAt } = play("easiest-path", { "behaviours/lane-minion": SLOW });
		const { tick, facts } = first("lane.interrupt.call-for-help", BLUE);
		expect(facts.attacker).toBe("orange-caster-1");
		expect(rulesAt(BLUE, tick)).toContain("lane.keep-target");
		expect(minion(BLUE, tick + 1).target).toBe("orange-caster-2");
	});

	test.each([
		["the call does not carry that far", behaviourWith("callForHelp", { range: 100 })],
		["the attacker is out of its acquisition range", { "units/melee": { acquisitionRange: 300 } }],
		["nothing has a rank", behaviourWith("callForHelp", { ranks: [] })],
		[
			"the ranks are reversed",
			behaviourWith("callForHelp", { ranks: ["anything-else", "minion-attacking-minion"] }),
		],
		["the interrupt is dropped", { "behaviours/lane-minion": { interrupts: [] } }],
	])("it keeps its target when %s", (_, edits) => {
		const { minion } = play("call-for-help", edits);
		expect(minion("blue-caster-1", 20).vitals.health).toBeLessThan(290);
		expect(minion(BLUE, 20).target).toBe("orange-courier-1");
	});
});

describe("the ranks of a call", () => {
	test("a champion's attack on a minion does not break up a duel, but one on a champion does", () => {
		const { states, minion } = play("call-ranks");
		const hitTick = (victim) =>
			states.find(({ blows }) =>
				blows.some((b) => b.attacker === "orange-jester-1" && b.victim === victim),
			).tick;
		expect(minion(BLUE, hitTick("blue-caster-1") + 1).target).toBe("orange-melee-1");
		expect(minion(BLUE, hitTick("blue-knight-1")).target).toBe("orange-melee-1");
		expect(minion(BLUE, hitTick("blue-knight-1") + 1).target).toBe("orange-jester-1");
	});

	test("the ranks are content: with that attack put first, the duel ends sooner", () => {
		const { minion } = play(
			"call-ranks",
			behaviourWith("callForHelp", { ranks: ["champion-attacking-minion"] }),
		);
		expect(minion(BLUE, 60).target).toBe("orange-jester-1");
	});

	test("a target ranks by what it does now, so one that has stopped attacking is left", () => {
		const script = [
			{ atSeconds: 0, kind: "attack", target: "blue-knight-1" },
			{ atSeconds: 3, kind: "stand" },
		];
		const champions = [
			champion("blue", "knight", -300, 220),
			champion("orange", "jester", 50, 280, ...script),
		];
		const minions = [
			placed("blue", "melee", -80),
			placed("orange", "siege", 100),
			placed("blue", "courier", 100, -115),
		];
		const { minion } = play("call-ranks", {
			scenario: { champions, minions },
			...SIEGE_ON_A_STILL_COURIER,
		});
		expect([minion(BLUE, 59).target, minion(BLUE, 100).target]).toEqual([
			"orange-jester-1",
			"orange-siege-1",
		]);
	});

	test("of two calls on one tick, it answers the higher, though its attacker is further off", () => {
		const minions = [
			placed("blue", "melee", 0),
			placed("orange", "courier", 150),
			placed("blue", "courier", 0, -250),
			placed("orange", "melee", 150, -250),
			placed("orange", "melee", 150, 400),
		];
		const champions = [champion("blue", "knight", 0, 400)];
		const { minion } = play("call-ranks", {
			scenario: { minions, champions },
			"units/courier": { speed: 0 },
		});
		expect([minion(BLUE, 9).target, minion(BLUE, 10).target]).toEqual([
			"orange-courier-1",
			"orange-melee-2",
		]);
	});

	test("a turret's attack on a minion outranks a champion who does nothing", () => {
		const minions = [placed("orange", "melee", -250, 100), placed("orange", "courier", -500, -200)];
		const champions = [champion("blue", "knight", -100, 100)];
		const { first, minion } = play("turret-dive", {
			scenario: { minions, champions },
			...SIEGE_ON_A_STILL_COURIER,
		});
		const { tick } = first("lane.interrupt.call-for-help", "orange-melee-1");
		expect(minion("orange-melee-1", tick).target).toBe("blue-knight-1");
		expect(minion("orange-melee-1", tick + 1).target).toBe("blue-turret-1");
	});

	test("ranks apply only to calls: a sweep takes the nearer champion over a minion", () => {
		const minions = [placed("blue", "melee", 0), placed("orange", "melee", 500, -200)];
		const champions = [champion("orange", "knight", 300, 200)];
		expect(play("call-ranks", { scenario: { minions, champions } }).minion(BLUE, 1).target).toBe(
			"orange-knight-1",
		);
	});
});

describe("lane.interrupt.collision", () => {
	test("overlapping minions shift apart", () => {
		const { first, minion } = play("collision");
		const gapAt = (tick) => distance(minion(BLUE, tick).at, minion("blue-melee-2", tick).at);
		expect(first("lane.interrupt.collision", BLUE).facts).toEqual({ other: "blue-melee-2" });
		expect(gapAt(0)).toBe(20);
		expect(gapAt(1)).toBeGreaterThanOrEqual(96);
	});

	test("each collision forces a sweep, whatever the phase", () => {
		const { all, rulesAt } = play("first-wave");
		const bumps = all("lane.interrupt.collision");
		expect(bumps.length).toBeGreaterThan(10);
		for (const { subject, tick } of bumps) expect(rulesAt(subject, tick).length).toBeGreaterThan(1);
	});
});

describe("lane.interrupt.target-died", () => {
	test("it takes a new target at once", () => {
		const { first, minion } = play("target-died", { "behaviours/lane-minion": SLOW });
		const { tick } = first("lane.interrupt.target-died", BLUE);
		expect(minion("orange-caster-1", tick - 1)).toBeDefined();
		expect(minion("orange-caster-1", tick)).toBeUndefined();
		expect(minion(BLUE, tick + 1).target).toBe("orange-caster-2");
	});

	test("with the interrupt dropped, it waits for its sweep", () => {
		const edits = { "behaviours/lane-minion": { ...SLOW, interrupts: [] } };
		const { minion, states } = play("target-died", edits);
		const { tick } = states.at(-1).deaths[0];
		expect(minion(BLUE, tick + 2).target).toBeNull();
	});
});
