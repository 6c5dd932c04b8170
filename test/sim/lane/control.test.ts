import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/shared/vector.ts";
import { champion, placed, play, SIEGE_ON_A_STILL_COURIER } from "./play.ts";

const BLUE = "blue-melee-1";
const ORANGE = "orange-melee-1";
const JESTER = "orange-jester-1";
const cast = (atSeconds: number, effect: string) => ({ atSeconds, kind: "cast", effect });

function blowTicks({ states }, attacker: string): number[] {
	return states
		.filter(({ blows }) => blows.some((b) => b.attacker === attacker))
		.map(({ tick }) => tick - 1);
}

describe("lane.controlled", () => {
	test("taunted, it leaves its duel and attacks the taunter, even one in the river", () => {
		const { minion } = play("taunt");
		expect([minion(BLUE, 21).target, minion(BLUE, 22).target]).toEqual([ORANGE, JESTER]);
		expect(minion(JESTER, 61).vitals.health).toBeLessThan(1100);
	});

	test("an effect of 2 s holds for exactly 40 ticks, and its end brings a sweep", () => {
		const { states, minion, rulesAt } = play("taunt", {
			"behaviours/lane-minion": { sweepSeconds: 10 },
		});
		const held = states.filter(({ tick }) => minion(BLUE, tick).effects.length > 0);
		expect(held.slice(1).map(({ tick }) => tick - 1)).toEqual(
			Array.from({ length: 40 }, (_, n) => 21 + n),
		);
		expect(rulesAt(BLUE, 61)).toEqual(["lane.region.keep"]);
	});

	test("taunted, it answers no call for help until the taunt is over", () => {
		const minions = [
			placed("blue", "melee", -80),
			placed("blue", "courier", 0, -150),
			placed("orange", "siege", 150, -150),
		];
		const champions = [champion("orange", "jester", -200, 100, cast(0, "taunt"))];
		const { minion } = play("taunt", {
			scenario: { minions, champions },
			...SIEGE_ON_A_STILL_COURIER,
		});
		expect(minion("blue-courier-1", 30).vitals.health).toBeLessThan(1000);
		const targets = Array.from({ length: 40 }, (_, n) => minion(BLUE, n + 2).target);
		expect(new Set(targets)).toEqual(new Set([JESTER]));
		expect(minion(BLUE, 62).target).toBe("orange-siege-1");
	});

	test("a taunt ends with its caster", () => {
		const frail = {
			...champion("orange", "jester", -200, 100, cast(0, "taunt")),
			healthShare: 0.01,
		};
		const { minion, states } = play("taunt", { scenario: { champions: [frail] } });
		const { tick } = states.at(-1).deaths[0];
		expect(tick).toBeLessThan(35);
		expect(minion(BLUE, tick + 2)).toMatchObject({ target: ORANGE, effects: [] });
	});

	test("afraid, it stops attacking and runs about, differently for each seed", () => {
		const played = play("fear-and-flee");
		const goals = played.states
			.slice(22, 52)
			.map(({ tick }) => JSON.stringify(played.minion(BLUE, tick).goal));
		expect(new Set(goals).size).toBeGreaterThan(4);
		expect(blowTicks(played, BLUE).filter((tick) => tick > 20 && tick < 51)).toEqual([]);
		expect(play("fear-and-flee", {}, 2).minion(BLUE, 22).goal).not.toEqual(
			played.minion(BLUE, 22).goal,
		);
	});

	test("fleeing, it runs straight away from the caster, and then comes back to the fight", () => {
		const champions = [champion("orange", "jester", 120, 0, cast(0, "flee"))];
		const minions = [placed("blue", "melee", -80, 0), placed("orange", "melee", -80, 150)];
		const { minion } = play("fear-and-flee", { scenario: { champions, minions } });
		expect(minion(BLUE, 21).at).toEqual({ x: -80 - 325, y: 0 });
		expect(minion(BLUE, 22).target).toBe(ORANGE);
	});

	test("of a taunt and a flee, the later has hold", () => {
		const champions = [
			champion("orange", "jester", -80, -200, cast(1, "taunt"), cast(1.5, "flee")),
		];
		const { minion } = play("fear-and-flee", { scenario: { champions } });
		expect([25, 35, 55].map((tick) => minion(BLUE, tick).target)).toEqual([JESTER, null, JESTER]);
	});

	test("with the entry dropped from its list, it shrugs a taunt off", () => {
		const priorities = ["keep-target", "acquire", "walk"];
		expect(
			play("taunt", { "behaviours/lane-minion": { priorities } }).minion(BLUE, 30).target,
		).toBe(ORANGE);
	});
});

describe("disables", () => {
	const played = play("disables");
	const { minion } = played;

	test("rooted, it keeps its target but stands still", () => {
		expect(minion(BLUE, 51)).toMatchObject({ target: JESTER, at: minion(BLUE, 11).at });
		expect(minion(BLUE, 52).at).not.toEqual(minion(BLUE, 51).at);
	});

	test("rooted, it still attacks", () => {
		const champions = [champion("orange", "jester", -80, -200, cast(0, "movement-disable"))];
		expect(blowTicks(play("taunt", { scenario: { champions } }), BLUE).slice(0, 2)).toEqual([
			9, 25,
		]);
	});

	test("disarmed, it walks into range but starts no attack until the effect is gone", () => {
		expect(distance(minion(BLUE, 80).at, minion(JESTER, 80).at)).toBeLessThanOrEqual(110 + 65);
		expect(blowTicks(played, BLUE)[0]).toBe(95 + 8);
	});

	test("disarmed in a wind-up, it loses that attack", () => {
		const champions = [champion("orange", "jester", -80, -200, cast(0.2, "attack-disable"))];
		expect(blowTicks(play("taunt", { scenario: { champions } }), BLUE)[0]).toBe(45 + 8);
	});

	test("lane.give-up: two disables of 2 s put it off from 4 s to exactly 8 s", () => {
		const { first } = play("disables", {
			scenario: { seconds: 9, minions: [placed("blue", "melee", 0)] },
			"units/melee": { speed: 0 },
			"behaviours/lane-minion": { sweepSeconds: 0.05 },
		});
		expect(played.all("lane.give-up")).toEqual([]);
		expect(first("lane.give-up", BLUE).tick).toBe(160);
	});
});

describe("lane.interrupt.control", () => {
	const SLOW = { sweepSeconds: 10 };

	test.each(["taunt", "fear", "flee", "movement-disable", "attack-disable"])(
		"%s forces a sweep at once",
		(effect) => {
			const champions = [champion("orange", "jester", -80, -200, cast(1, effect))];
			const { rulesAt } = play("taunt", {
				scenario: { champions, seconds: 2 },
				"behaviours/lane-minion": SLOW,
			});
			expect(rulesAt(BLUE, 21).slice(0, 2)).toEqual(["lane.interrupt.control", "lane.controlled"]);
		},
	);

	test("with the interrupt dropped, a taunt waits for the next sweep", () => {
		const targetWith = (edits) =>
			play("taunt", { "behaviours/lane-minion": edits }).minion(BLUE, 22).target;
		expect(targetWith(SLOW)).toBe(JESTER);
		expect(targetWith({ ...SLOW, interrupts: [] })).toBe(ORANGE);
	});
});
