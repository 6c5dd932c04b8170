import { describe, expect, test } from "vitest";
import { run } from "../../../sim/shared/run.ts";
import { distance } from "../../../sim/shared/vector.ts";
import { behaviourWith, placed, play, simulationOf } from "./play.ts";

const BLUE = "blue-melee-1";
const ORANGE = "orange-melee-1";

describe("two first waves", () => {
	const { all, first, minion, rulesAt, simulation } = play("first-wave");
	const reach = (from, to, tick) => distance(minion(from, tick).at, minion(to, tick).at) - 48;
	const woke = first("lane.first.wake", BLUE).tick;

	test("lane.first.asleep: it marches on, past the point where it would take a target", () => {
		const { tick } = all("lane.first.asleep", BLUE).at(-1);
		expect(reach(BLUE, ORANGE, tick)).toBeLessThan(750);
		expect(minion(BLUE, tick + 1)).toMatchObject({ target: null, activity: "walk" });
	});

	test("lane.first.wake: it wakes on the very tick that an enemy enters its wake-up range", () => {
		expect(reach(BLUE, ORANGE, woke - 1)).toBeGreaterThan(450);
		expect(reach(BLUE, ORANGE, woke)).toBeLessThanOrEqual(450);
		expect(minion(BLUE, woke + 1).target).toBe(ORANGE);
	});

	test("the waves meet within five seconds", () => {
		expect(woke * simulation.tickSeconds).toBeLessThan(5);
	});

	test("lane.first.wide-search: its first target may lie beyond its acquisition range", () => {
		const { tick } = first("lane.first.wide-search", "blue-melee-2");
		const { target } = minion("blue-melee-2", tick + 1);
		expect(reach("blue-melee-2", target, tick)).toBeGreaterThan(750);
	});

	test("lane.first.distribute: the three melee minions take three different enemies", () => {
		const { tick } = first("lane.first.distribute", "blue-melee-3");
		const targets = [1, 2, 3].map((n) => minion(`blue-melee-${n}`, tick + 1).target);
		expect(targets.toSorted()).toEqual([ORANGE, "orange-melee-2", "orange-melee-3"]);
		expect(simulation.explain(first("lane.first.distribute", "blue-melee-2"))).toBe(
			"Blue melee 2 took orange melee 3: no ally on it (orange melee 1 had 1)",
		);
	});

	test("lane.first.distribute: switched off, the second joins the first", () => {
		const off = play("first-wave", behaviourWith("firstWave", { distributeFire: false }));
		const { tick } = off.first("lane.acquire", "blue-melee-2");
		expect(off.minion("blue-melee-2", tick + 1).target).not.toBe("orange-melee-3");
		expect(off.all("lane.first.distribute")).toEqual([]);
	});

	test("lane.first.radio-silence: neither a call nor a collision causes a sweep", () => {
		const offPhase = all("lane.first.radio-silence").filter(
			({ subject, tick }) => tick % 5 !== minion(subject, tick).sweepPhase,
		);
		expect(new Set(offPhase.map(({ facts }) => facts.ignored)).size).toBe(2);
		for (const { subject, tick } of offPhase) {
			expect(rulesAt(subject, tick)).not.toContain("lane.keep-target");
		}
	});

	test("lane.first.off.target-died: from then on it is an ordinary minion", () => {
		const { subject, tick } = first("lane.first.off.target-died");
		const since = (rule) => all(rule, subject).filter((decision) => decision.tick >= tick);
		expect(rulesAt(subject, tick)).toContain("lane.acquire");
		expect(since("lane.first.radio-silence")).toEqual([]);
		expect(since("lane.interrupt.call-for-help")).not.toEqual([]);
	});

	test("the second wave is never asleep", () => {
		expect(all("lane.first.asleep", "blue-melee-4")).toEqual([]);
		expect(first("lane.acquire", "blue-melee-4").facts.range).toBe(750);
	});
});

describe("with only a caster in sight", () => {
	const { first, minion } = play("only-casters");
	const woke = first("lane.first.wake", BLUE);

	test("lane.first.skip-casters: the caster wakes it, but is passed over", () => {
		expect(woke.facts.enemy).toBe("orange-caster-1");
		expect(first("lane.first.skip-casters", BLUE).tick).toBe(woke.tick);
		expect(minion(BLUE, woke.tick + 5).target).toBeNull();
	});

	test("lane.first.allow-casters: a quarter of a second later, it takes the caster", () => {
		expect(first("lane.first.allow-casters", BLUE).tick).toBe(woke.tick + 5);
		expect(minion(BLUE, woke.tick + 6).target).toBe("orange-caster-1");
	});

	test("the search after the first uses the normal range", () => {
		expect(first("lane.first.distribute", BLUE).facts.range).toBe(750);
	});

	test("lane.first.wake: a blow wakes it, from beyond its wake-up range", () => {
		const minions = [
			placed("blue", "melee", 0, 0, { firstWave: true }),
			placed("orange", "caster", 590),
		];
		const hit = play("only-casters", { scenario: { minions }, "units/melee": { speed: 0 } });
		const { tick, facts } = hit.first("lane.first.wake", BLUE);
		expect(facts).toEqual({ hitBy: "orange-caster-1" });
		expect([hit.minion(BLUE, tick - 1).health, hit.minion(BLUE, tick).health]).toEqual([455, 432]);
	});
});

test("the wake-up range is never beyond the acquisition range", () => {
	const { first } = play("only-casters", { "units/melee": { acquisitionRange: 420 } });
	expect(first("lane.first.wake", BLUE).facts.range).toBe(420);
});

test("the first-wave rules bring the two teams' deaths closer together", () => {
	const meanGap = (id) => {
		const simulation = simulationOf(id);
		const gaps = Array.from(
			{ length: 20 },
			(_, i) => run(simulation, i + 1).metrics.deathGapSeconds,
		);
		return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
	};
	expect(meanGap("mirror-on")).toBeLessThan(meanGap("mirror-off"));
});
