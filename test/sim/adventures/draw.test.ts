import { expect, test } from "vitest";
import { DAY, stoppedAt } from "./sample.ts";

function marksOf({ simulation, state }, focus = undefined) {
	const marks = { figures: [], texts: [], tips: [] };
	const shape = (...parts) => parts.at(-1).tip && marks.tips.push(parts.at(-1).tip);
	const figure = (drawn) => marks.figures.push(drawn);
	const text = (at, words, _ink, style) => marks.texts.push({ ...at, words, ...style });
	simulation.draw(state, { circle: shape, line: shape, polygon: shape, text, figure }, focus);
	return marks;
}

const levelled = stoppedAt("levelling-up", "20:00", { day: 7 });

test("each subject has a figure, with a minion's level on it", () => {
	expect(marksOf(levelled).figures).toMatchObject([
		{ id: "player" },
		{ id: "minion:mole", name: "Mole", badge: "6", highlighted: false },
		{ id: "minion:otter", name: "Otter", badge: "25", highlighted: true },
	]);
});

test("the day of the cap is written as the metric has it, unless another minion is picked", () => {
	const caption = (focus?) =>
		marksOf(levelled, focus).texts.find(({ words }) => /^Cap/.test(words));
	const { daysToLevelCap } = levelled.simulation.metrics(levelled.state);
	expect(caption().words).toBe(`Cap on day ${Math.ceil(daysToLevelCap)}: Otter`);
	expect(caption({ selected: "minion:mole" })).toBeUndefined();
});

test("a trip's tip has its adventure, tier and loot", () => {
	expect(marksOf(levelled).tips).toContain(
		"Work the seam: 8 h from day 1 at 08:00. Rolled 12 with a bonus of 0 for “average”: 1 × Bent nail, worth 1. Gained 600 experience.",
	);
});

test("an overlay that is off is still drawn for the picked minion", () => {
	const staminas = (selected) =>
		marksOf(levelled, { selected, overlays: { stamina: false } }).tips.filter((tip) =>
			/stamina/.test(tip),
		);
	expect(staminas(undefined)).toEqual([]);
	expect(staminas("minion:mole")).toEqual(["Mole's stamina: from 13 to 22 in these days"]);
});

test("a picked minion's weeks count the trips that it was paid for in each", () => {
	const veteran = stoppedAt("tiers-of-success", "20:00", { day: 10 });
	const weeks = marksOf(veteran, { selected: "minion:mole" }).tips.filter((tip) =>
		/^Week/.test(tip),
	);
	const figures = weeks.map((tip) => tip.replaceAll(",", "").match(/\d+/g).map(Number));
	expect(figures).toMatchObject([
		[1, expect.any(Number), 7],
		[2, expect.any(Number), 3],
	]);
	const days = (veteran.state.tick * veteran.simulation.tickSeconds) / DAY;
	const { lootWorthPerDay } = veteran.simulation.metrics(veteran.state);
	expect(figures[0][1] + figures[1][1]).toBeCloseTo(lootWorthPerDay * days);
});

test.each([
	["adventures-season", 30],
	["big-spender", 21],
	["weekends-only", 15],
	["adventures-by-hand", 1],
	["turned-away", 1],
])("no two texts of %s collide in a small panel", (id, day) => {
	const pixelsToAUnit = 0.8;
	const [letterWidth, lineHeight] = [6.5, 11].map((pixels) => pixels / pixelsToAUnit);
	const boxes = marksOf(stoppedAt(id, "11:00", { day })).texts.map((text) => {
		const width = Math.min(text.words.length * letterWidth, text.maxWidth ?? Infinity);
		const left = text.x - width * { start: 0, middle: 0.5, end: 1 }[text.align ?? "middle"];
		return { ...text, left, right: left + width };
	});
	const collide = (a, b) =>
		a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < lineHeight;
	expect(boxes.filter((a) => boxes.some((b) => a !== b && collide(a, b)))).toEqual([]);
});
