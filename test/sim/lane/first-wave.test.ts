import { describe, expect, test } from "vitest";
import { run } from "../../../sim/shared/run.ts";
import { distance } from "../../../sim/shared/vector.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { behaviourWith, champion, placed, play, simulationOf } from "./play.ts";

const BLUE = "blue-melee-1";
const ORANGE = "orange-melee-1";

describe("two first waves", () => {
	const { all, first, minion, rulesAt, simulation } = play("mirror-on");
	const reach = (from, to, tick) => distance(minion(from, tick).at, minion(to, tick).at) - 48;
	const woke = first("lane.first.wake", BLUE).tick;

	test("lane.first.asleep: it marches on, past the point where it would take a target", () => {
		const { tick } = all("lane.first.asleep", BLUE).at(-1);
		expect(reach(BLUE, ORANGE, tick)).toBeLessThan(750);
		expect(minion(BLUE, tick + 1)).toMatchObject({ target: null, goal: expect.anything() });
	});

	test("lane.first.wake: it wakes on the very tick that an enemy enters its wake-up range", () => {
		expect(reach(BLUE, ORANGE, woke - 1)).toBeGreaterThan(450);
		expect(reach(BLUE, ORANGE, woke)).toBeLessThanOrEqual(450);
		expect(minion(BLUE, woke + 1).target).toBe(ORANGE);
	});

	test("lane.first.distribute: the three melee minions take three different enemies", () => {
		const { tick } = first("lane.first.distribute", "blue-melee-3");
		const targets = [1, 2, 3].map((n) => minion(`blue-melee-${n}`, tick + 1).target);
		expect(targets.toSorted()).toEqual([ORANGE, "orange-melee-2", "orange-melee-3"]);
		expect(plainText(simulation.explain(first("lane.first.distribute", "blue-melee-2")))).toBe(
			"Blue melee 2 took orange melee 2: no ally was on it (orange melee 1 had 1), and it was the easiest of 2 such to get to.",
		);
	});

	test("lane.first.distribute: switched off, the second joins the first", () => {
		const off = play("mirror-on", behaviourWith("firstWave", { distributeFire: false }));
		const { tick } = off.first("lane.acquire", "blue-melee-2");
		expect(off.minion("blue-melee-2", tick + 1).target).toBe(ORANGE);
		expect(off.all("lane.first.distribute")).toEqual([]);
	});

	test("lane.first.off.target-died: from then on it is an ordinary minion", () => {
		const { subject, tick } = first("lane.first.off.target-died");
		const since = (rule) => all(rule, subject).filter((decision) => decision.tick >= tick);
		expect(rulesAt(subject, tick)).toContain("lane.acquire");
		expect(minion(subject, tick).firstWave).not.toBeNull();
		expect(minion(subject, tick + 1).firstWave).toBeNull();
		expect(since("lane.first.radio-silence")).toEqual([]);
		expect(since("lane.interrupt.call-for-help")).not.toEqual([]);
	});

	test("the second wave is never asleep", () => {
		const opening = play("first-wave");
		expect(opening.all("lane.first.asleep", "blue-melee-4")).toEqual([]);
		expect(opening.first("lane.acquire", "blue-melee-4").facts.range).toBe(750);
	});
});

test("lane.first.wide-search: its first search reaches exactly to its first acquisition range", () => {
	const targetAt = (x) => {
		const minions = [
			placed("blue", "melee", 0, 0, { firstWave: true }),
			placed("orange", "caster", 0, 300),
			placed("orange", "melee", x),
		];
		return play("wide-search", { scenario: { minions, seconds: 0.1 } }).minion(BLUE, 1).target;
	};
	expect(play("wide-search").minion(BLUE, 1).target).toBe(ORANGE);
	expect([targetAt(1000 + 48), targetAt(1000 + 48.001)]).toEqual([ORANGE, null]);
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
		expect(facts).toEqual({ actedOnBy: "orange-caster-1" });
		expect([
			hit.minion(BLUE, tick - 1).vitals.health,
			hit.minion(BLUE, tick).vitals.health,
		]).toEqual([455, 432]);
	});
});

test.each([
	[450 + 48, ORANGE],
	[450 + 48.001, null],
])("lane.first.wake: an enemy %d away gives it the target %s", (x, target) => {
	const minions = [
		placed("blue", "melee", 0, 0, { firstWave: true }),
		placed("orange", "melee", x),
	];
	expect(play("only-casters", { scenario: { minions, seconds: 0.1 } }).minion(BLUE, 1).target).toBe(
		target,
	);
});

test("lane.first.wake: a control effect wakes it, and is obeyed at once", () => {
	const minions = [placed("blue", "melee", -200, 0, { firstWave: true })];
	const { minion } = play("taunt", {
		scenario: { minions },
		"units/melee": { speed: 0, wakeUpRange: 50 },
	});
	expect(minion(BLUE, 21)).toMatchObject({ target: null, firstWave: { stage: "asleep" } });
	expect(minion(BLUE, 22).target).toBe("orange-jester-1");
});

describe("lane.first.no-ally-collision", () => {
	const nearest = ({ states, minion }, ally) =>
		Math.min(...states.map(({ tick }) => distance(minion(BLUE, tick).at, minion(ally, tick).at)));

	test("before its turret it walks through an allied champion, and neither is pushed", () => {
		const played = play("through-allies");
		expect(nearest(played, "blue-knight-1")).toBeLessThan(20);
		expect(played.minion(BLUE, 45).at.y).toBe(0);
		expect(played.minion("blue-knight-1").at).toEqual({ x: -1300, y: 10 });
	});

	test("level with its turret, it starts to step round them", () => {
		const played = play("through-allies");
		const { tick } = played.states.find((state) => played.minion(BLUE, state.tick).at.x >= -900);
		expect(played.minion(BLUE, tick).firstWave.isBeforeTurret).toBe(true);
		expect(played.minion(BLUE, tick + 1).firstWave.isBeforeTurret).toBe(false);
		expect(nearest(played, "blue-knight-2")).toBeGreaterThan(112);
	});

	test.each([
		["it is switched off", behaviourWith("firstWave", { passThroughAllies: false })],
		[
			"its lane has no turret",
			{ "maps/outpost": { structures: [] }, scenario: { endsOnWin: false } },
		],
		["it is not of the first wave", { scenario: { firstWaveRules: false } }],
	])("it steps round both when %s", (_, edits) => {
		expect(nearest(play("through-allies", edits), "blue-knight-1")).toBeGreaterThan(112);
	});

	test("it never passes through an enemy", () => {
		const champions = [champion("orange", "knight", -1300, 10)];
		const played = play("through-allies", {
			scenario: { champions },
			"units/melee": { behaviour: "march" },
		});
		expect(nearest(played, "orange-knight-1")).toBeGreaterThan(112);
	});
});

describe("lane.first.radio-silence", () => {
	const SILENCE_OFF = behaviourWith("firstWave", { radioSilence: false });

	test("a minion's call that would turn any other minion leaves it on its target", () => {
		const minions = [
			placed("blue", "melee", 0, -150, { firstWave: true }),
			placed("blue", "caster", 100, 150),
			placed("orange", "courier", -250, -150),
			placed("orange", "melee", 330, 200),
		];
		const targetWith = (edits) =>
			play("call-for-help", { ...edits, scenario: { minions } }).minion(BLUE, 30).target;
		expect(targetWith({})).toBe("orange-courier-1");
		expect(targetWith(SILENCE_OFF)).toBe(ORANGE);
	});

	test("a collision causes no sweep", () => {
		const minions = [
			placed("blue", "melee", 0, 0, { firstWave: true }),
			placed("orange", "melee", 150),
			...[0, 1, 2].map((n) => placed("blue", "courier", -100 - n)),
		];
		const sweepsWith = (edits) =>
			play("radio-silence", { ...edits, scenario: { minions, champions: [] } });
		const { tick } = sweepsWith({}).first("lane.first.radio-silence", BLUE);
		expect(sweepsWith({}).rulesAt(BLUE, tick)).toEqual(["lane.first.radio-silence"]);
		expect(sweepsWith(SILENCE_OFF).rulesAt(BLUE, tick)).toEqual([
			"lane.interrupt.collision",
			"lane.keep-target",
		]);
	});

	test("many calls make one line of the trace", () => {
		const { all, states } = play("radio-silence");
		expect(states.slice(0, 80).flatMap(({ blows }) => blows).length).toBeGreaterThan(12);
		expect(all("lane.first.radio-silence", BLUE)).toHaveLength(1);
	});

	test("an allied champion's call gets through", () => {
		const minions = [
			placed("blue", "melee", 0, 0, { firstWave: true }),
			placed("orange", "melee", 150),
			placed("orange", "melee", 0, 400),
		];
		const champions = [champion("blue", "knight", -150, 400)];
		const { minion } = play("radio-silence", { scenario: { minions, champions } });
		expect([minion(BLUE, 5).target, minion(BLUE, 15).target]).toEqual([ORANGE, "orange-melee-2"]);
	});
});

describe("a champion ends the first-wave rules", () => {
	test("lane.first.off.champion-target: as soon as it is the target", () => {
		const { first, minion } = play("first-wave-champion");
		const { tick } = first("lane.first.wake", BLUE);
		expect(minion(BLUE, tick).firstWave).not.toBeNull();
		expect(minion(BLUE, tick + 1)).toMatchObject({ target: "orange-knight-1", firstWave: null });
	});

	test("lane.first.off.champion-call: as soon as it hits an ally, whose calls are heard from then on", () => {
		const { all, minion, states } = play("radio-silence");
		const { tick } = states.find(({ blows }) =>
			blows.some((b) => b.attacker === "orange-jester-1"),
		);
		expect(minion(BLUE, tick).firstWave).not.toBeNull();
		expect(minion(BLUE, tick + 1).firstWave).toBeNull();
		expect(all("lane.interrupt.call-for-help", BLUE)[0].tick).toBe(tick);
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
