import { describe, expect, test } from "vitest";
import { ADVENTURE_RULES } from "../../../sim/adventures/rule-ids.ts";
import { hashState, plainText, run } from "../../../sim/index.ts";
import { CONTENT } from "../sample.ts";
import { expectSoundWordings } from "../wording.ts";
import { contentWith, DAY, HOUR, simulationOf, watch } from "./sample.ts";

const metricsOf = (id, content = CONTENT) => run(simulationOf(id, content), 1).metrics;

test("every rule fires in a small sample scenario, and is put into words", () => {
	const fired = new Set();
	for (const { id, kind, player } of CONTENT.scenarios) {
		if (kind !== "adventures" || player) continue;
		const { decisions, simulation } = watch(id);
		for (const decision of decisions) {
			fired.add(decision.rule);
			expect(plainText(simulation.explain(decision))).toMatch(/^[A-Z].*\.$/);
		}
		if (decisions.length > 0) expectSoundWordings(CONTENT, decisions.map(simulation.explain));
	}
	expect([...fired].sort()).toEqual(Object.keys(ADVENTURE_RULES).sort());
});

describe("a season", () => {
	const season = watch("adventures-season");

	test("reaches the cap on the day that the trace says", () => {
		const first = season.fired("level-up").find(({ facts }) => facts.isCap);
		expect(season.metrics.daysToLevelCap).toBe((first.tick * season.simulation.tickSeconds) / DAY);
		expect(season.metrics.reachedLevelCap).toBe(1);
	});

	test("reaches it sooner under a flatter experience curve", () => {
		const { points } = CONTENT.curves.find(({ id }) => id === "experience");
		const flatter = { points: points.map(({ x, y }) => ({ x, y: y / 2 })) };
		const metrics = metricsOf("adventures-season", contentWith({ "curves/experience": flatter }));
		expect(metrics.daysToLevelCap).toBeLessThan(season.metrics.daysToLevelCap - 7);
	});

	test("writes once for each refresh, recruit, embarking and claim, and never else", () => {
		const decided = ["refresh", "embark", "claim"].flatMap(season.fired).length;
		const { storeWrites, hoursLoggedIn, writesPerHourLoggedIn } = season.metrics;
		expect(storeWrites).toBe(decided + 4);
		expect(writesPerHourLoggedIn).toBe(storeWrites / hoursLoggedIn);
	});

	test("counts the worth of its loot by the items' prices", () => {
		const priceOf = (item) => CONTENT.items.find(({ id }) => id === item).price;
		const drops = season.fired("claim").flatMap(({ facts }) => facts.loot);
		const worth = drops.reduce((sum, { item, quantity }) => sum + quantity * priceOf(item), 0);
		expect(season.metrics.lootWorthPerDay).toBe(worth / 84);
	});

	test("ends on the same hash with no trace, and does not grow with the weeks", () => {
		expect(run(season.simulation, 1).hash).toBe(hashState(season.state));
		expect(JSON.stringify(season.state.record).length).toBeLessThan(2500);
		expect(JSON.stringify(season.state).length).toBeLessThan(20_000);
	});

	test("is quicker for a spender, and too short for a weekender", () => {
		const spender = metricsOf("big-spender");
		expect(spender.daysToLevelCap).toBeLessThan(season.metrics.daysToLevelCap);
		expect(spender.spendingPerDay).toBeGreaterThan(100);
		expect(season.metrics.spendingPerDay).toBe(0);
		const weekender = { reachedLevelCap: 0, daysToLevelCap: 84, hoursLoggedIn: 12 * 2 * 5 };
		expect(metricsOf("weekends-only")).toMatchObject(weekender);
	});
});

describe("a kind of player", () => {
	const session = (time, minutes, more = {}) => {
		return { time, minutes, lateByMinutes: 0, chance: 1, days: ["monday", "tuesday"], ...more };
	};
	function habits(fields, days = 1) {
		const minions = [
			{ template: "otter", level: 1 },
			{ template: "hound", level: 12 },
			{ template: "mole", level: 10 },
		];
		const content = contentWith({
			"playerKinds/regular": { sessions: [session("12:00", 12)], ...fields },
			"scenarios/adventures-by-hand": { board: "village", player: "regular", minions, days },
		});
		return watch("adventures-by-hand", { content });
	}
	const firstTrip = (fields) => habits(fields).at("12:00").trips[0];

	test.each([
		["longest", "work-the-seam"],
		["shortest", "fetch-water"],
		["most-experience", "hunt-the-pack"],
		["to-fit", "pan-the-river"],
	])("who picks %s takes %s first", (picks, adventure) => {
		expect(firstTrip({ picks }).adventure).toBe(adventure);
	});

	test.each([
		["best-match", "mole"],
		["lowest-level", "otter"],
		["highest-level", "hound"],
	])("who sends the %s sends the %s down the mine", (sends, minion) => {
		expect(firstTrip({ picks: "longest", sends }).minion).toBe(minion);
	});

	test("claims at the next look, and leaves long trips running on logging out", () => {
		const { at, fired } = habits({ picks: "to-fit", lookEveryMinutes: 5 });
		expect(fired("claim").map(({ tick }) => tick - 12 * 60)).toEqual([5, 10]);
		expect(at("12:12").trips.map((trip) => trip.endSeconds - trip.startSeconds)).toEqual([
			8 * HOUR,
			8 * HOUR,
		]);
	});

	test("takes a last look on logging out", () => {
		const { fired } = habits({ picks: "shortest", lookEveryMinutes: 60 });
		expect(fired("claim").map(({ tick }) => tick - 12 * 60)).toEqual([12, 12]);
	});

	test("hurries within each day's allowance, and only what is long enough to wait for", () => {
		const spent = (hurry) => habits({ picks: "longest", hurry }, 2).state.tally.spent;
		expect(spent({ creditsPerDay: 120, minutesLeft: 480 })).toBe(240);
		expect(spent({ creditsPerDay: 119, minutesLeft: 480 })).toBe(120);
		expect(spent({ creditsPerDay: 120, minutesLeft: 481 })).toBe(0);
	});

	test("plays on its days, by its chance, and runs overlapping sessions together", () => {
		const sessions = [
			session("12:00", 120),
			session("12:30", 30),
			session("20:00", 60, { chance: 0 }),
		];
		const { metrics, state } = habits({ sessions }, 9);
		expect([metrics.hoursLoggedIn, state.tally.logIns]).toEqual([8, 4]);
	});
});
