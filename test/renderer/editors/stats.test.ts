import { expect, test } from "vitest";
import {
	changedOf,
	perLevel,
	readGrowth,
	troubleWith,
} from "../../../renderer/editors/stats/read-growth.ts";
import {
	gripOf,
	nudgedScale,
	scaleFor,
	spreadOut,
} from "../../../renderer/editors/stats/scaling.ts";
import { growthOf } from "../../../sim/adventures/growth.ts";
import { contentWith } from "../../sim/adventures/sample.ts";
import { CONTENT } from "../../sim/sample.ts";

const MOLE = CONTENT.minionTemplates.find(({ id }) => id === "mole");
const LIMITS = { minimum: 0, maximum: 1000 };

test("every sample minion is drawn with the figures that the game gives it", () => {
	for (const template of CONTENT.minionTemplates) {
		const { levels } = growthOf(CONTENT, template);
		const { stats, experience, stamina } = readGrowth(template, CONTENT);
		expect(experience.values).toEqual(levels.map((level) => level.experience));
		expect(stamina.values).toEqual(levels.map((level) => level.maxStamina));
		expect(stats.map(({ values }) => values)).toEqual(
			template.stats.map(({ stat }) => levels.map((level) => level.stats.get(stat))),
		);
	}
});

test("what the levels take adds up to the cap's total", () => {
	const { values } = perLevel(readGrowth(MOLE, CONTENT).experience);
	expect(values.slice(0, 2)).toEqual([0, 91]);
	expect(values.reduce((sum, value) => sum + value)).toBe(24_000);
});

test("a half-typed template draws what it can, and says what it can't", () => {
	const stats = [
		{ stat: "earth", curve: "stedy" },
		7,
		{ stat: "air", curve: "steady", scale: "x" },
	];
	const growth = readGrowth({ levelCap: 1e9, stats }, CONTENT);
	expect(growth.stats.map(troubleWith)).toEqual([
		"Earth can't be drawn: the curve 'stedy' is missing or has an error.",
		"Choose a curve for Stat 2.",
		undefined,
	]);
	expect(growth.stats[2].values).toHaveLength(200);
	expect(readGrowth(null, {}).stats).toEqual([]);
});

test("the saved line is kept for a stat whose scale or curve has changed, and for no other", () => {
	const saved = readGrowth(MOLE, CONTENT).stats;
	const changed = (template, content) =>
		changedOf(readGrowth(template, content).stats, saved).map(({ name }) => name);
	const [earth, mining] = MOLE.stats;
	expect(changed({ ...MOLE, stats: [mining, earth] }, CONTENT)).toEqual([]);
	expect(changed({ ...MOLE, stats: [earth, { ...mining, scale: 2 }] }, CONTENT)).toEqual([
		"Mining",
	]);
	const flat = contentWith({ "curves/fast-then-slow": { points: [{ x: 1, y: 5 }] } });
	expect(changed(MOLE, flat)).toEqual(["Earth", "Mining"]);
});

test("a stat is held where a scale can move it, and lands on a round scale within the limits", () => {
	expect(gripOf({ unscaled: [4, 2, 0] })).toEqual({ level: 2, unscaled: 2 });
	expect(gripOf({ unscaled: [0, 0] })).toBeUndefined();
	expect(scaleFor(97.3, 120, 0.8, LIMITS)).toBe(0.81);
	expect(scaleFor(-30, 120, 0.8, LIMITS)).toBe(0);
	expect([nudgedScale(0.6, 1, LIMITS), nudgedScale(0.01, -1, LIMITS)]).toEqual([0.65, 0.009]);
});

test("names keep their order and their distance, and stay above the axis", () => {
	expect(spreadOut([50, 10, 50], 15, 100)).toEqual([50, 10, 65]);
	expect(spreadOut([100, 99, 20], 15, 100)).toEqual([100, 85, 20]);
});
