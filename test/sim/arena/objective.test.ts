import { describe, expect, test } from "vitest";
import { distance } from "../../../sim/index.ts";
import { at, entrant, play } from "./play.ts";

const HUNTER = "blue-hunter-1";
const GATHERER = "blue-gatherer-1";

describe("arena.objective", () => {
	test("just above its threshold, an agent follows its objective", () => {
		const run = play("health-threshold");
		expect(run.first("arena.objective", "blue-just-above-1").facts).toEqual({
			objective: "attack",
			health: 31,
			threshold: 30,
		});
		expect(run.agent("blue-just-above-1").damageDealt).toBeGreaterThan(0);
	});

	test.each([
		["collect", { shards: 1, damageDealt: 0 }],
		["attack", { shards: 0, damageDealt: 6 }],
	])("with a shard and an enemy in view, the objective %s gives %j", (objective, tally) => {
		const run = play("changing-flows", { "agents/gatherer": { objective } });
		expect(run.agent(GATHERER, 5)).toMatchObject(tally);
	});
});

describe("arena.attack.target", () => {
	test("it attacks the nearest enemy in vision", () => {
		const run = play("preference-stack");
		const { target, candidates } = run.first("arena.attack.target").facts;
		expect([target, candidates.length]).toEqual(["orange-near-1", 2]);
		expect(run.agent("orange-near-1").health).toBeLessThan(100);
		expect(run.agent("orange-far-1").health).toBe(100);
	});

	test("of two equally near, it takes the first by id", () => {
		const run = play("preference-stack", { entrants: { 2: at(1, 12) } });
		expect(run.stepOf(HUNTER, 0)).toEqual([-0.4, 0]);
	});

	test.each([
		[25, 1],
		[25.01, 0],
	])("vision reaches to the body: a dummy at x = %f is targeted %i times", (x, times) => {
		const changes = { entrants: { 1: at(x, 12), 2: at(39, 1) }, scenario: { seconds: 1 } };
		expect(play("preference-stack", changes).all("arena.attack.target")).toHaveLength(times);
	});

	test.each([
		[true, 8],
		[false, 0],
	])("with free-for-all %s, one of its own colour takes %i", (freeForAll, damage) => {
		const scenario = { freeForAll, seconds: 1 };
		const run = play("preference-stack", { scenario, entrants: { 1: { team: "blue" } } });
		expect(run.agent("blue-near-1").damageTaken).toBe(damage);
	});
});

describe("arena.skill.bloodthirsty", () => {
	test("it goes for the lowest health in vision, past a nearer enemy", () => {
		const run = play("bloodthirsty");
		expect(run.first("arena.skill.bloodthirsty").facts.target).toBe("orange-weak-1");
		expect(run.agent("orange-weak-1", 40).health).toBe(0);
		expect(run.agent("orange-healthy-1", 40).health).toBe(100);
	});

	test("without the skill, the same agent takes the nearer", () => {
		const run = play("bloodthirsty", { "agents/stalker": { skills: [] } });
		expect(run.agent("orange-weak-1").damageTaken).toBe(0);
	});

	test("of two equally weak, it takes the nearer", () => {
		const entrants = { 1: { ...at(3, 12), healthShare: 0.3 }, 2: at(20, 12) };
		expect(play("bloodthirsty", { entrants }).agent("orange-weak-1", 1).health).toBe(22);
	});

	test("it compares health, not shares of health", () => {
		const entrants = { 1: { agent: "sniper", healthShare: 0.4 } };
		const pick = play("bloodthirsty", { entrants }).first("arena.skill.bloodthirsty");
		expect(pick.facts.target).toBe("orange-healthy-1");
	});
});

describe("arena.attack.strike", () => {
	test("it uses whichever attack is ready and can reach: melee every 1 s, ranged every 3 s", () => {
		expect(play("preference-stack").changesIn("orange-near-1", "health")).toEqual([
			[5, -8],
			[22, -12],
			[32, -12],
			[35, -8],
			[42, -12],
			[52, -12],
		]);
	});

	test("when both could be used, the order of the stack decides, not the damage", () => {
		const melee = { id: "melee", damage: 12, range: 2, cooldownSeconds: 1 };
		const ranged = { id: "ranged", damage: 8, range: 8, cooldownSeconds: 3 };
		const opening = (attacks) =>
			play("preference-stack", { "agents/hunter": { attacks }, entrants: { 1: at(14, 12) } })
				.changesIn("orange-near-1", "health")
				.slice(0, 2);
		expect(opening([melee, ranged]).flat()).toEqual([0, -12, 1, -8]);
		expect(opening([ranged, melee]).flat()).toEqual([0, -8, 1, -12]);
	});

	test.each([
		[21, 0],
		[21.01, 1],
	])("with the target's centre at x = %f, the first shot lands on tick %i", (x, tick) => {
		const run = play("preference-stack", { entrants: { 1: at(x, 12) } });
		expect(run.changesIn("orange-near-1", "health")[0]).toEqual([tick, -8]);
	});

	test("it says why it passed over an attack that it prefers", () => {
		expect(play("preference-stack").first("arena.attack.strike").facts).toMatchObject({
			attack: "ranged",
			forTick: 5,
			refused: [{ attack: "melee", readyInTicks: 0, reaches: false }],
		});
	});
});

describe("arena.attack.approach", () => {
	test("with no attack to use, it moves toward the target until their bodies touch", () => {
		const run = play("preference-stack");
		expect(run.first("arena.attack.approach").facts.target).toBe("orange-near-1");
		expect(run.stepOf(HUNTER, 0)).toEqual([0.4, 0]);
		expect(run.stepOf(HUNTER, 6)).toEqual([0.4, 0]);
		expect(run.agent(HUNTER).at.x).toBeCloseTo(21);
	});

	test.each([0, 0.5, 1])("it goes nearer for an attack whose range is only %f", (range) => {
		const attacks = [{ id: "bite", damage: 1, range, cooldownSeconds: 1 }];
		const run = play("preference-stack", { "agents/hunter": { attacks } });
		expect(run.agent("orange-near-1").health).toBeLessThan(100);
	});
});

describe("arena.attack.to-collect", () => {
	test("an attacker that sees a shard and no enemy collects it", () => {
		const run = play("changing-flows");
		expect(run.first("arena.attack.to-collect", HUNTER).tick).toBe(0);
		expect(run.changesIn(HUNTER, "shards")[0]).toEqual([11, 1]);
	});

	test("with no shard either, it explores without asking the collect flow", () => {
		const run = play("exploring");
		expect(run.first("arena.explore").facts.flows).toEqual(["attack"]);
	});
});

describe("arena.collect.gather", () => {
	test("it stands at the shard for 0.5 s, across the end of a batch", () => {
		const run = play("gathering");
		expect(run.first("arena.collect.gather").facts).toMatchObject({ shard: "shard-2", forTick: 8 });
		expect(run.changesIn(GATHERER, "shards")[0]).toEqual([12, 1]);
		expect(run.agent(GATHERER, 13).at).toEqual(run.agent(GATHERER, 8).at);
		expect(run.stepOf(GATHERER, 13)).not.toEqual([0, 0]);
		expect(run.states[13].shards.map(({ id }) => id)).toEqual(["shard-1"]);
	});

	test.each([
		[15, 4],
		[15.01, 5],
	])("a shard at x = %f is won on tick %i: exactly at range is in range", (x, tick) => {
		const run = play("gathering", { scenario: { shards: [{ x, y: 12 }] } });
		expect(run.changesIn(GATHERER, "shards")).toEqual([[tick, 1]]);
	});

	test("it starts on the next shard just as the cooldown ends", () => {
		const shards = [13, 14, 11].map((x) => ({ x, y: 12 }));
		const run = play("gathering", { scenario: { shards }, "agents/gatherer": { speed: 0 } });
		expect(run.changesIn(GATHERER, "shards").map(([tick]) => tick)).toEqual([4, 29, 54]);
	});

	test("collecting that is broken off starts again from nothing", () => {
		const fidget = ({ tick, shards }) =>
			tick === 10 || !shards[0]
				? { kind: "stay", ticks: 1 }
				: { kind: "collect", shard: "shard-1" };
		const run = play("gathering", {
			scenario: { shards: [{ x: 13, y: 12 }] },
			"agents/gatherer": { collectSeconds: 1.5 },
			modules: { collect: { gather: fidget } },
		});
		expect(run.changesIn(GATHERER, "shards")).toEqual([[25, 1]]);
	});

	test("where shards return, a new one appears that long after", () => {
		const { states } = play("gathering", { "arenas/yard": { shardReturnSeconds: 2 } });
		expect([12, 13, 32, 33].map((tick) => states[tick].shards.length)).toEqual([2, 1, 1, 2]);
	});
});

describe("arena.collect.approach", () => {
	test("it heads for the nearest shard in vision, and stops once in range", () => {
		const run = play("gathering");
		expect(run.first("arena.collect.approach").facts).toMatchObject({
			shard: "shard-2",
			shards: 2,
		});
		expect(run.stepOf(GATHERER, 0)).toEqual([0.5, 0]);
		expect(run.agent(GATHERER, 12).at).toEqual({ x: 16, y: 12 });
	});

	test.each([
		[24.5, "arena.collect.approach"],
		[24.5000001, "arena.explore"],
	])("a shard at x = %f leads to %s", (x, rule) => {
		const { decisions } = play("gathering", { scenario: { shards: [{ x, y: 12 }] } });
		expect(decisions[1].rule).toBe(rule);
	});

	test("it passes over a shard that the wall keeps it from", () => {
		const run = play("gathering", {
			"agents/gatherer": { radius: 4, collectRange: 1 },
			scenario: {
				shards: [
					{ x: 12, y: 1 },
					{ x: 24, y: 12 },
				],
			},
		});
		expect(run.first("arena.collect.approach").facts.shard).toBe("shard-2");
		expect(run.metrics.blueShards).toBe(1);
	});

	test("on cooldown it explores instead, until collecting is ready", () => {
		const run = play("gathering", { "agents/gatherer": { visionRange: 50 } });
		const approaches = run.all("arena.collect.approach").map(({ facts }) => facts.forTick);
		expect(approaches.slice(0, 2)).toEqual([0, 33]);
		expect(run.first("arena.explore").tick).toBe(10);
	});
});

describe("arena.collect.to-attack", () => {
	test("on cooldown it attacks an enemy in view, and turns back the moment collecting is ready", () => {
		const run = play("changing-flows");
		expect(run.first("arena.collect.to-attack").facts).toMatchObject({
			shards: 1,
			readyInTicks: 20,
		});
		expect(run.changesIn("orange-dummy-1", "health").slice(0, 2).flat()).toEqual([9, -6, 19, -6]);
		expect(run.stepOf(GATHERER, 24)).toEqual([0, 0]);
		expect(run.stepOf(GATHERER, 25)[0]).toBeLessThan(0);
	});

	test("so it does with no shard in vision", () => {
		const run = play("changing-flows", { scenario: { shards: [] } });
		expect(run.changesIn("orange-dummy-1", "health")[0]).toEqual([4, -6]);
	});
});

describe("arena.explore", () => {
	test("it keeps to a destination until it gets there, and then picks another", () => {
		const run = play("exploring");
		const picks = run.all("arena.explore").filter(({ facts }) => facts.isNew);
		expect(picks.length).toBeGreaterThan(2);
		for (const { facts } of picks.slice(0, -1)) {
			expect(run.states.some(({ agents }) => distance(agents[0].at, facts.to) === 0)).toBe(true);
		}
		const steps = run.states.slice(1).map((_, tick) => Math.hypot(...run.stepOf(HUNTER, tick)));
		expect(Math.min(...steps)).toBeGreaterThan(0);
	});

	test("the seed chooses the destination, and another agent's luck does not", () => {
		const destination = (changes) =>
			play("exploring", changes).first("arena.explore", HUNTER).facts.to;
		const entrants = [entrant("blue", "brawler", 2, 2), entrant("blue", "hunter", 20, 12)];
		expect(destination({ seed: 2 })).not.toEqual(destination({}));
		expect(destination({ scenario: { entrants } })).toEqual(destination({}));
	});

	test("after doing something else, it picks anew", () => {
		const run = play("exploring", { scenario: { shards: [{ x: 30, y: 22 }], seconds: 60 } });
		const [[collected]] = run.changesIn(HUNTER, "shards");
		expect(run.first("arena.explore").tick).toBeLessThan(collected - 10);
		expect(run.all("arena.explore").find(({ tick }) => tick > collected - 10).facts.isNew).toBe(
			true,
		);
	});

	test("flows that hand back and forth are asked once each, and the agent explores", () => {
		const run = play("exploring", {
			modules: {
				attack: { chase: () => ({ kind: "hand-over", to: "collect" }) },
				collect: { gather: () => ({ kind: "hand-over", to: "attack" }) },
			},
		});
		expect(run.first("arena.explore").facts.flows).toEqual(["attack", "collect"]);
		expect(run.stepOf(HUNTER, 0)).not.toEqual([0, 0]);
	});
});
