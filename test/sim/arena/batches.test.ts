import { describe, expect, test } from "vitest";
import { at, entrant, play } from "./play.ts";

const BRAWLER = "blue-brawler-1";

describe("arena.plan", () => {
	test("an agent plans ten actions on every tenth tick", () => {
		const plans = play("locked-in").all("arena.plan", BRAWLER);
		expect(plans.map(({ tick, facts }) => [tick, facts.actions.length])).toEqual([
			[0, 10],
			[10, 10],
			[20, 10],
		]);
	});

	test("it takes them one a tick, and turns after its target only when the batch ends", () => {
		// Sliding down the wall, the gatherer leaves the line that the brawler set out on.
		const run = play("locked-in", { entrants: { 0: at(32, 6), 1: at(39.1, 6) } });
		const moves = run.first("arena.plan", BRAWLER).facts.actions.map((kind) => kind === "move");
		expect(moves.map((_, tick) => run.stepOf(BRAWLER, tick))).toEqual(
			moves.map((isMove) => [isMove ? 0.4 : 0, 0]),
		);
		expect(run.agent("orange-gatherer-1", 5).at.y).toBeCloseTo(8.5);
		expect(run.stepOf(BRAWLER, 10)[1]).toBeGreaterThan(0.3);
	});

	test("the length of a batch is content", () => {
		const plans = play("locked-in", { scenario: { batchTicks: 12 } }).all("arena.plan", BRAWLER);
		expect(plans.map(({ tick }) => tick)).toEqual([0, 12, 24]);
		expect(plans[0].facts.actions).toHaveLength(12);
	});
});

describe("arena.resolve.missed", () => {
	test("a blow at a target that has left range does nothing, and starts no cooldown", () => {
		const run = play("locked-in");
		expect(run.first("arena.resolve.missed")).toMatchObject({
			tick: 6,
			subject: BRAWLER,
			facts: { action: "melee", target: "orange-gatherer-1", gone: false },
		});
		expect(run.changesIn("orange-gatherer-1", "health")).toEqual([]);
		expect(run.agent(BRAWLER, 7).attackReadyTicks).toEqual([0]);
		expect(run.metrics.missShare).toBe(1);
	});

	test.each([
		[2.5, [[0, -15]]],
		[2.515625, []],
	])("range is judged as the tick begins: from %f away the blow takes %j", (gap, blows) => {
		const lunge = () => ({ kind: "attack", attack: "melee", target: "orange-gatherer-1" });
		const run = play("locked-in", {
			"agents/brawler": { attacks: [{ id: "melee", damage: 15, range: 2, cooldownSeconds: 1 }] },
			"agents/gatherer": { radius: 0.5 },
			entrants: { 1: at(8 + gap, 12) },
			scenario: { seconds: 0.1, batchTicks: 1 },
			modules: { attack: { chase: lunge } },
		});
		expect(run.changesIn("orange-gatherer-1", "health")).toEqual(blows);
	});

	test("a blow at a target that is already out does nothing", () => {
		const run = play("bloodthirsty");
		expect(run.first("arena.resolve.missed")).toMatchObject({ tick: 35, facts: { gone: true } });
		expect(run.agent("blue-stalker-1", 36)).toMatchObject({ attacksLanded: 3, attacksMissed: 1 });
	});

	test("collecting a shard that another has taken gives nothing", () => {
		const run = play("contested-shard", { entrants: { 0: at(5.5, 5) } });
		expect(run.first("arena.resolve.missed", "blue-far-1")).toMatchObject({
			tick: 5,
			facts: { action: "collect", target: "shard-1", gone: true },
		});
		expect(run.agent("blue-far-1").shards).toBe(0);
	});

	test("so does collecting from out of range", () => {
		const grab = ({ shards: [shard] }) =>
			shard ? { kind: "collect", shard: shard.id } : { kind: "stay" };
		const run = play("gathering", {
			scenario: { shards: [{ x: 20, y: 12 }] },
			modules: { collect: { gather: grab } },
		});
		expect(run.first("arena.resolve.missed").facts).toMatchObject({ gone: false, shortBy: 5 });
		expect(run.metrics.blueShards).toBe(0);
	});
});

describe("arena.resolve.knocked-out", () => {
	test("the blows of one tick all land, so two agents knock each other out", () => {
		const run = play("double-knock-out");
		expect(run.changesIn(BRAWLER, "health")).toEqual([[7, -15]]);
		expect(run.changesIn("orange-brawler-1", "health")).toEqual([[7, -15]]);
		expect(run.metrics).toMatchObject({ knockOuts: 2, draws: 1 });
	});

	test("the rest of the batch is lost, and no other is planned", () => {
		const run = play("double-knock-out");
		expect(run.first("arena.resolve.knocked-out", BRAWLER).facts).toEqual({
			by: ["orange-brawler-1"],
			lostActions: ["move", "move"],
		});
		expect(run.agent(BRAWLER).at).toEqual(run.agent(BRAWLER, 7).at);
		expect(run.all("arena.plan", BRAWLER)).toHaveLength(1);
	});

	test("an agent with the least health left plays on", () => {
		const run = play("double-knock-out", { entrants: { 0: { healthShare: 0.101 } } });
		expect(run.all("arena.resolve.knocked-out", BRAWLER)).toEqual([]);
		expect(run.stepOf(BRAWLER, 8)).toEqual([0.4, 0]);
	});

	test("nobody sees an agent that is out", () => {
		const picks = play("bloodthirsty").all("arena.skill.bloodthirsty");
		expect(picks.at(-1).facts.candidates.map(({ id }) => id)).toEqual(["orange-healthy-1"]);
	});
});

describe("arena.resolve.contested", () => {
	const SEEDS = Array.from({ length: 40 }, (_, n) => n + 1);
	const runs = SEEDS.map((seed) => play("contested-shard", { seed }));
	const shardsOf = (id: string) => runs.map((run) => run.agent(id).shards);

	test("of two who finish in one tick, the nearer gets the shard on every seed", () => {
		expect(new Set(shardsOf("orange-near-1"))).toEqual(new Set([1]));
		expect(new Set(shardsOf("blue-far-1"))).toEqual(new Set([0]));
		expect(runs[0].first("arena.resolve.contested", "blue-far-1")).toMatchObject({
			tick: 4,
			facts: { winner: "orange-near-1", byLot: false },
		});
		expect(runs[0].agent("blue-far-1").collectReadyTick).toBe(0);
	});

	test("the seed breaks a tie, and exactly one gets it", () => {
		const [blue, orange] = [shardsOf("blue-even-1"), shardsOf("orange-even-1")];
		expect(blue.map((shards, n) => shards + orange[n])).toEqual(SEEDS.map(() => 1));
		expect(Math.min(blue.filter(Boolean).length, orange.filter(Boolean).length)).toBeGreaterThan(
			12,
		);
		expect(runs[0].first("arena.resolve.contested", "blue-even-1").facts.byLot).toBe(true);
	});

	test("one who finishes alone has no contest", () => {
		const entrants = [entrant("blue", "gatherer", 7, 5)];
		const run = play("contested-shard", { scenario: { entrants } });
		expect(run.metrics.blueShards).toBe(1);
		expect(run.all("arena.resolve.contested")).toEqual([]);
	});
});
