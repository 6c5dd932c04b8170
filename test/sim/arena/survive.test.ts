import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/index.ts";
import { at, entrant, play } from "./play.ts";

const HUNTER = "blue-hunter-1";
const GATHERER = "blue-gatherer-1";

/** The way, in degrees, that a wounded hunter first runs from dummies at [degrees, distance]. */
function flight(enemies: number[][], { from = [20, 12], skills = [], ...changes } = {}) {
	const [x, y] = from;
	const dummies = enemies.map(([degrees, gap = 5], n) => {
		const angle = (degrees * Math.PI) / 180;
		const [dx, dy] = [Math.cos(angle), Math.sin(angle)].map((v) => Number((v * gap).toFixed(12)));
		return entrant("orange", "dummy", x + dx, y + dy, { name: `dummy${n}` });
	});
	const entrants = [entrant("blue", "hunter", x, y, { healthShare: 0.2, skills }), ...dummies];
	const [dx, dy] = play("surrounded", { scenario: { entrants }, ...changes }).stepOf(HUNTER, 0);
	expect(Math.hypot(dx, dy)).toBeCloseTo(0.4);
	return (Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 360) % 360;
}

describe("arena.survive", () => {
	test("exactly at its threshold, an agent runs and never strikes", () => {
		const run = play("health-threshold");
		const id = "blue-at-threshold-1";
		expect(run.first("arena.survive", id).facts).toEqual({ health: 30, threshold: 30 });
		expect(run.stepOf(id, 0)[0]).toBeLessThan(0);
		expect(run.agent(id).damageDealt).toBe(0);
	});

	test("one that is hurt down to its threshold runs at its next batch, whatever the rounding", () => {
		const run = play("locked-in", {
			"agents/brawler": { attacks: [{ id: "melee", damage: 71, range: 20, cooldownSeconds: 9 }] },
			"agents/hunter": { healthThreshold: 0.29 },
			entrants: { 1: { agent: "hunter", healthShare: 1 } },
		});
		expect(run.stepOf("orange-hunter-1", 2)[0]).toBeLessThan(0);
		expect(run.agent("orange-hunter-1", 10).health).toBe(29);
		expect(run.first("arena.survive").tick).toBe(10);
	});

	test("one that recovers past its threshold goes back to its objective", () => {
		const run = play("health-threshold", { entrants: { 0: { skills: ["second-wind"] } } });
		expect(run.agent("blue-at-threshold-1", 10).health).toBeCloseTo(30.5);
		expect(run.agent("blue-at-threshold-1").damageDealt).toBeGreaterThan(0);
	});
});

describe("arena.survive.escape", () => {
	test("it flees all four brawlers, and gets away unhurt", () => {
		const run = play("away-from-the-crowd");
		expect(run.first("arena.survive.escape").facts.enemies).toHaveLength(4);
		expect(run.agent(GATHERER).damageTaken).toBe(0);
		expect(run.first("arena.survive.calm").tick).toBe(80);
	});

	test("directions are averaged as vectors: enemies at 350° and 10° send it to 180°", () => {
		expect(flight([[350], [10]])).toBe(180);
	});

	test("a far enemy counts as much as a near one", () => {
		expect(
			flight([
				[0, 3],
				[90, 11],
			]),
		).toBe(225);
	});

	test("where directions all but cancel, it takes the widest gap", () => {
		const run = play("surrounded");
		expect(run.first("arena.survive.escape").facts.cancels).toBe(true);
		const [x, y] = run.stepOf(HUNTER, 0);
		expect([x > 0, y < 0]).toEqual([true, true]);
		expect(flight([[0], [70], [180], [215], [260]], { "agents/hunter": wary(0.2) })).toBe(125);
		expect(flight([[0], [110], [234]])).toBe(297);
	});

	test("how nearly they must cancel is content, and exactly that nearly is enough", () => {
		const three = [[0], [0, 7], [180], [0, 9]];
		expect(flight(three, { from: [20, 8], "agents/hunter": wary(0.49) })).toBe(180);
		expect(flight(three, { from: [20, 8], "agents/hunter": wary(0.5) })).toBe(90);
	});

	test("a gap of more than half a turn is the widest, as is all the way round one enemy", () => {
		expect(flight([[0], [40], [100]], { "agents/hunter": wary(1) })).toBe(230);
		expect(flight([[30], [30, 8]], { "agents/hunter": wary(1) })).toBe(210);
	});

	test("enemies in one line leave no gap between them, however their directions round", () => {
		for (let degrees = 5; degrees < 180; degrees += 10) {
			const line = [3, 6, -3, -6].map((gap) => [degrees, gap]);
			expect(flight(line) % 180).toBe((degrees + 90) % 180);
		}
	});

	test("of two equal gaps, it takes the one toward the middle of the arena", () => {
		expect(flight([[0], [180]], { from: [20, 6] })).toBe(90);
		expect(flight([[0], [180]], { from: [20, 18] })).toBe(270);
	});

	test("at a wall, it slides along it at full speed", () => {
		const run = play("wall-slide");
		expect(
			run
				.all("arena.survive.escape")
				.slice(0, 2)
				.map(({ facts }) => facts.slides),
		).toEqual([false, true]);
		expect(run.agent(HUNTER, 6).at.x).toBeCloseTo(1);
		for (let tick = 6; tick < 30; tick++) expect(run.stepOf(HUNTER, tick)).toEqual([0, 0.4]);
	});

	test("it slides the way it was leaning, or head-on toward the longer stretch", () => {
		expect(flight([[10]], { from: [1, 8] })).toBe(270);
		expect(flight([[0]], { from: [1, 8] })).toBe(90);
		expect(flight([[0]], { from: [1, 16] })).toBe(270);
	});

	test("cornered, it breaks out along the wall further from the enemy", () => {
		expect(flight([[20]], { from: [1, 1] })).toBe(90);
		expect(flight([[70]], { from: [1, 1] })).toBe(0);
	});

	test("its destination lies the escape distance away", () => {
		const { at: start, escapeTo } = play("calm", { scenario: { seconds: 0.1 } }).agent(HUNTER);
		expect([start, escapeTo]).toEqual([at(14.4, 12).at, at(29, 12).at]);
	});
});

describe("arena.survive.escape-nearest", () => {
	test("from the same start, it runs from the nearest into the crowd and is knocked out", () => {
		const run = play("into-the-crowd");
		const places = ({ states }) => states[0].agents.map((agent) => [agent.at, agent.health]);
		const gapToCrowd = (tick) =>
			distance(run.agent(GATHERER, tick).at, run.agent("orange-lurker-1", 0).at);
		expect(places(run)).toEqual(places(play("away-from-the-crowd")));
		expect(run.first("arena.survive.escape-nearest").facts.enemy).toBe("orange-chaser-1");
		expect(gapToCrowd(10)).toBeLessThan(gapToCrowd(0) - 4);
		expect(run.first("arena.resolve.knocked-out").facts.by).toContain("orange-lurker-1");
	});

	test("it heeds the nearest only, and slides along walls too", () => {
		const skills = ["tunnel-vision"];
		expect(
			flight(
				[
					[90, 11],
					[0, 3],
				],
				{ skills },
			),
		).toBe(180);
		expect(flight([[10]], { skills, from: [1, 8] })).toBe(270);
	});
});

describe.each([[[]], [["tunnel-vision"]]])("with the skills %j", (skills) => {
	test("an enemy on the very same spot sends it some way that the seed picks", () => {
		expect(flight([[0, 0]], { skills })).not.toBe(flight([[0, 0]], { skills, seed: 2 }));
	});

	test("arena.survive.calm: with no enemy in vision it collects and explores, but never attacks", () => {
		const run = play("calm", { entrants: { 0: { skills } }, scenario: { seconds: 30 } });
		expect(run.first("arena.survive.calm").tick).toBe(20);
		expect(run.changesIn(HUNTER, "shards")).toEqual([[35, 1]]);
		expect(run.first("arena.explore", HUNTER).facts.flows).toEqual(["survive", "collect"]);
		expect(run.agent(HUNTER, 21).escapeTo).toBeNull();
		expect(run.agent("orange-dummy-1").health).toBe(100);
	});
});

function wary(cancelShare: number) {
	return { escape: { distance: 15, cancelShare } };
}
