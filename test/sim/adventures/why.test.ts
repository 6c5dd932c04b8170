import { describe, expect, test } from "vitest";
import { hashState, plainText } from "../../../sim/index.ts";
import { CONTENT } from "../sample.ts";
import { citationsIn, expectSoundWordings, valueCited, wordingsIn } from "../wording.ts";
import { contentWith, simulationOf, stoppedAt } from "./sample.ts";

const FIGURES = ["player", ...CONTENT.minionTemplates.map(({ id }) => `minion:${id}`)];

/** A figure's inspection as text, with its rows by label. */
function read({ simulation, state }, figure) {
	const { summary, sections } = simulation.inspect(state, figure, []);
	const rows = sections.flatMap((section) => section.rows);
	const texts = rows.map(({ label, verdict, detail = "" }) => [
		plainText(label),
		verdict ? `${verdict}: ${plainText(detail)}` : plainText(detail),
	]);
	return { summary: plainText(summary), ...Object.fromEntries(texts.reverse()) };
}

test("every figure of every scenario can be asked why, changing nothing, and each link holds its figure", () => {
	const wordings = [];
	for (const { id } of CONTENT.scenarios.filter(({ kind }) => kind === "adventures")) {
		const simulation = simulationOf(id);
		const state = simulation.start(1);
		const ticks = Math.min(simulation.maxTicks, 9000);
		while (state.tick < ticks) {
			if (state.tick % Math.ceil(ticks / 7) === 0) {
				const before = hashState(state);
				const inspections = FIGURES.flatMap(
					(figure) => simulation.inspect(state, figure, []) ?? [],
				);
				wordings.push(...inspections.flatMap(wordingsIn));
				expect(hashState(state)).toBe(before);
			}
			simulation.step(state, undefined, (decision) => wordings.push(simulation.explain(decision)));
		}
	}
	expectSoundWordings(CONTENT, wordings);

	const cited = new Map(wordings.flatMap(citationsIn).map((each) => [JSON.stringify(each), each]));
	const numbers = [...cited.values()].filter(
		({ text, address }) =>
			/^[\d,.]+$/.test(text) && typeof valueCited(CONTENT, address) === "number",
	);
	expect(numbers.length).toBeGreaterThan(40);
	const differs = ({ text, address }) =>
		Number(text.replaceAll(",", "")) !== valueCited(CONTENT, address);
	expect(numbers.filter(differs)).toEqual([]);
});

describe("an offer", () => {
	const minions = [
		{ template: "otter", level: 1 },
		{ template: "hound", level: 12 },
		{ template: "mole", level: 10 },
		{ template: "wisp", level: 1, stamina: 0 },
	];
	const sessions = [{ time: "01:00", minutes: 12, lateByMinutes: 0, chance: 1, days: ["monday"] }];
	const content = contentWith({
		"playerKinds/regular": { sessions, picks: "longest" },
		"scenarios/adventures-by-hand": { board: "village", player: "regular", minions },
	});
	const run = stoppedAt("adventures-by-hand", "01:00", { content });

	test("that was taken says why it was picked, and why that minion went", () => {
		expect(read(run, "minion:mole")["Work the seam"]).toBe(
			"won: Mole went at 01:00. It was the longest (8 h) that could be taken, and Mole was the best match (bonus 3 to Otter's 0)",
		);
	});

	test("that another took says what this minion lacked then", () => {
		expect(read(run, "minion:hound")["Work the seam"]).toMatch(/^passed: .*bonus 3 to Hound's 0/);
		expect(read(run, "minion:wisp")["Work the seam"]).toMatch(
			/^refused: .*had 0 stamina, and needed 7$/,
		);
	});

	test("that is left says whether the minion could go, even with every slot in use", () => {
		expect(read(run, "minion:hound")["Hunt the pack"]).toBe(
			"passed: It could go, with a bonus of 1, but every slot is in use (2 in all)",
		);
		expect(read(run, "minion:mole")["Hunt the pack"]).toBe(
			"refused: It has 0 Hunting, and needs 20",
		);
		expect(read(run, "player")["Hunt the pack"]).toBe(
			"passed: Hound could go, but every slot is in use (2 in all)",
		);
	});

	test("that was never made names the cooldown or the requirement", () => {
		const commands = { 0: "log-in", 1: "embark:wisp:chart-the-peaks", 2: "log-out", 301: "log-in" };
		expect(read(stoppedAt("adventures-by-hand", "05:01", { commands }), "player")).toMatchObject({
			"Chart the peaks": "refused: It had 1 d 7 h left of its 1 d 12 h cooldown",
			"Raid the Deep": "refused: No minion qualified: it takes level 20",
		});
	});
});

test("stamina is full at the very minute that was foretold", () => {
	const commands = ["log-in", "embark:wisp:chart-the-peaks"];
	const wispAt = (time) => read(stoppedAt("adventures-by-hand", time, { commands }), "minion:wisp");
	expect(wispAt("02:00")["Stamina 11 of 20"]).toMatch(/^Full in 10 h 30 min, on day 1 at 12:31/);
	expect(wispAt("12:29")).toHaveProperty("Stamina 19 of 20");
	expect(wispAt("12:30")["Stamina 20 of 20"]).toMatch(/^Full\./);
});

test("the last reward is told from dice to loot, long after it has left the picture", () => {
	const content = contentWith({ "scenarios/levelling-up": { shownDays: 1 } });
	expect(
		read(stoppedAt("levelling-up", "00:00", { day: 6, content }), "minion:mole"),
	).toMatchObject({
		"Level 6 of 25": expect.stringMatching(/^600 experience, \d+ short of the \d+ for level 7$/),
		"Roll 12": "On 3d6",
		"Bonus 0": "For 16 in Earth and Mining, at level 1",
		"Tier “average”": "A score of 12 meets 9, but misses the 16 for “great”",
		"Loot worth 1": "1 × Bent nail",
	});
});

test("each level-up is a milestone of its own step, and only the cap is a major one", () => {
	const simulation = simulationOf("levelling-up");
	const state = simulation.start(1);
	const [marked, traced] = [[], []];
	while (!simulation.isOver(state)) {
		simulation.step(state, undefined, ({ rule, tick, facts }) => {
			if (rule === "adventure.level-up") traced.push([tick + 1, facts.isCap]);
		});
		for (const milestone of simulation.milestones(state))
			marked.push({ ...milestone, tick: state.tick });
	}
	const levelUps = marked.filter(({ team }) => team === "blue");
	expect(levelUps.map(({ tick, major = false }) => [tick, major])).toEqual(traced);
	expect(levelUps.map(({ label }) => label)).toEqual([
		"Mole reached level 6",
		"Otter reached level 25, its cap",
	]);
	expect(marked.find(({ team }) => team === "orange").label).toMatch(
		/^Otter found .+, the dearest item yet$/,
	);
});
