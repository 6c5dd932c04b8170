import { expect, test } from "vitest";
import { sampleWith } from "../../sim/pitch/sample.ts";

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
