import { describe, expect, test } from "vitest";
import { sampleWith } from "../../sim/sample.ts";

const MOLE = "minion-templates/mole.json";
const SEAM = "adventures/work-the-seam.json";
const VILLAGE = "adventure-boards/village.json";
const SCENARIO = "scenarios/adventures/turned-away.json";

const problemsAfter = (edits) => sampleWith(edits).problems;

test.each([
	[
		"a stat with two curves",
		MOLE,
		(it) => (it.stats[1].stat = "earth"),
		"error rule /stats/1/stat",
	],
	["no stamina", MOLE, (it) => (it.staminaCurve = "egg-pity"), "error limit /staminaCurve"],
	["no time to rest", MOLE, (it) => (it.secondsPerStamina = 0), "error schema /secondsPerStamina"],
	[
		"levels the wrong way round",
		SEAM,
		(it) => (it.requirements = { minLevel: 5, maxLevel: 4 }),
		"error rule /requirements/maxLevel",
	],
	["a misspelt rarity", SEAM, (it) => (it.requirements = { rarities: ["rar"] }), "warning rule "],
	["more stamina than any minion holds", SEAM, (it) => (it.staminaCost = 31), "warning rule "],
	[
		"a type listed twice",
		VILLAGE,
		(it) => (it.offers[1].type = "errand"),
		"error rule /offers/1/type",
	],
	[
		"a misspelt type",
		VILLAGE,
		(it) => (it.offers[1].type = "shrot"),
		"warning rule /offers/1/type",
	],
	["a type with no offers", VILLAGE, (it) => it.offers.shift(), "warning rule /adventures/0"],
	["an hour past 23", VILLAGE, (it) => (it.resetTime = "24:00"), "error schema /resetTime"],
	[
		"a minion owned twice",
		SCENARIO,
		(it) => (it.minions[2].template = "mole"),
		"error rule /minions/2/template",
	],
	[
		"a level past the cap",
		SCENARIO,
		(it) => (it.minions[1].level = 26),
		"warning rule /minions/1/level",
	],
	[
		"an event at the very end",
		SCENARIO,
		(it) => (it.events[6].time = "12:00"),
		"warning rule /events/6",
	],
	[
		"a year of seconds",
		SCENARIO,
		(it) => Object.assign(it, { days: 365, tickSeconds: 1 }),
		"error limit /days",
	],
])("%s is one problem", (_, file, edit, expected) => {
	const problems = problemsAfter({ [file]: edit });
	expect(problems.map(({ severity, code, pointer }) => `${severity} ${code} ${pointer}`)).toEqual([
		expected,
	]);
	expect(problems[0].file).toBe(file);
});

test("an experience curve may not fall", () => {
	const problems = problemsAfter({
		[MOLE]: (it) => (it.experienceCurve = "caster-health"),
		"curves/caster-health.json": (it) =>
			(it.points = [
				{ x: 1, y: 300 },
				{ x: 3, y: 400 },
				{ x: 4, y: 399 },
			]),
	});
	expect(problems).toMatchObject([
		{ pointer: "/experienceCurve", message: expect.stringContaining("Level 4 takes less") },
	]);
});

test("a year of a player who never stops looking is past the limit", () => {
	const problems = problemsAfter({
		"player-kinds/commuter.json": (it) =>
			Object.assign(it, { lookEveryMinutes: 1, sessions: [{ time: "00:00", minutes: 1440 }] }),
		"scenarios/adventures/twice-a-day.json": (it) =>
			Object.assign(it, { days: 365, tickSeconds: 60 }),
	});
	expect(problems).toMatchObject([{ code: "limit", record: "scenarios/twice-a-day" }]);
});

describe("the loot of a whole run", () => {
	const rolling = (rolls) => (it) =>
		Object.assign(it, { rolls, pick: "one", entries: [{ item: "gold" }] });
	const tier = (min, lower) => ({ name: `from-${min}`, min, lower, loot: ["purse"] });

	/** Two errands a day, each of a million draws: one for the die, and the rest in its tiers. */
	function faultsOf(scenario, tiers = [tier(1, "replace")]) {
		return problemsAfter({
			"loot-tables/purse.json": rolling(999_999),
			"reward-sets/errand.json": (it) => Object.assign(it, { roll: "1d6", tiers }),
			[VILLAGE]: (it) =>
				Object.assign(it, {
					offers: [{ type: "errand", count: 2 }],
					adventures: ["fetch-water", "carry-a-letter"],
				}),
			[SCENARIO]: (it) =>
				Object.assign(
					it,
					{ player: "regular", tickSeconds: 300, shownDays: 3, events: [] },
					scenario,
				),
		})
			.filter(({ file }) => file === SCENARIO)
			.map(({ code, pointer }) => `${code} ${pointer}`);
	}

	test("may take a hundred million draws, counting the offers from before the first reset", () => {
		expect(faultsOf({ days: 49 })).toEqual([]);
		expect(faultsOf({ days: 50 })).toEqual(["limit /days"]);
	});

	test("counts a tier with those that it includes", () => {
		expect(faultsOf({ days: 30 }, [tier(1, "replace"), tier(2, "replace")])).toEqual([]);
		expect(faultsOf({ days: 30 }, [tier(1, "replace"), tier(2, "include")])).toHaveLength(1);
	});

	test("counts the offers that a shift of the clock brings", () => {
		const events = [{ kind: "shift-clock", time: "12:00", minutes: 1440 }];
		expect(faultsOf({ days: 49, events })).toHaveLength(1);
	});

	test("with no player, counts only the trips that its events begin", () => {
		const embark = { kind: "embark", time: "12:00", minion: "mole", adventure: "fetch-water" };
		const embarking = (times) => ({
			player: undefined,
			days: 1,
			events: Array(times).fill(embark),
		});
		expect(faultsOf(embarking(100))).toEqual([]);
		expect(faultsOf(embarking(101))).toHaveLength(1);
	});
});

test("a year may not be drawn minute by minute for six minions", () => {
	const problemsShowing = (shownDays) =>
		problemsAfter({
			"scenarios/adventures/adventures-season.json": (it) =>
				Object.assign(it, { days: 365, tickSeconds: 60, shownDays }),
		});
	expect(problemsShowing(0.25)).toEqual([]);
	expect(problemsShowing(0.01)).toMatchObject([{ code: "limit", pointer: "/shownDays" }]);
});
