import { describe, expect, it } from "vitest";
import { linkLootTable, linkRewardSet } from "../../../sim/loot/link.ts";
import { rollLootTable } from "../../../sim/loot/roll-loot-table.ts";
import { rollRewardSet } from "../../../sim/loot/roll-reward-set.ts";
import { nextBelow, nextUint32, stream } from "../../../sim/shared/random.ts";
import { chainOfTables, curve, rewardSet, table, valueFrom } from "./written.ts";

const linked = (...lootTables) => valueFrom(linkLootTable({ lootTables }, lootTables[0].id));
const dropsOf = (of, inputs = {}) => Object.fromEntries(rollLootTable(of, stream(1), inputs));

describe("a loot table", () => {
	const ore = linked(
		table(
			"ore",
			[{ item: "copper", weight: 3, quantity: "1d4" }, { table: "gems", quantity: "1d2" }, {}],
			{ rolls: "1d3" },
		),
		table(
			"gems",
			[
				{ item: "opal", when: { level: { min: 9 } } },
				{ item: "amber", quantity: "2..5" },
				{ item: "ruby", chance: 0.5 },
			],
			{ pick: "each" },
		),
	);

	/** The documented order of draws, written out for `ore`. */
	function oreByHand(random) {
		const drops = new Map();
		const give = (item, count) => drops.set(item, (drops.get(item) ?? 0) + count);
		const fraction = () =>
			((nextUint32(random) >>> 5) * 2 ** 26 + (nextUint32(random) >>> 6)) / 2 ** 53;
		for (let rolls = 1 + nextBelow(random, 3); rolls > 0; rolls--) {
			const mark = fraction();
			if (mark < 3 / 5) give("copper", 1 + nextBelow(random, 4));
			else if (mark < 4 / 5) {
				for (let uses = 1 + nextBelow(random, 2); uses > 0; uses--) {
					if (fraction() < 1) give("amber", 2 + nextBelow(random, 4));
					if (fraction() < 0.5) give("ruby", 1);
				}
			}
		}
		return [...drops];
	}

	it("draws in the documented order", () => {
		const [random, twin] = [stream(7), stream(7)];
		for (let i = 0; i < 200; i++) expect([...rollLootTable(ore, random)]).toEqual(oreByHand(twin));
		expect(random).toEqual(twin);
	});

	it("gives a stored seed the drops that it always has", () => {
		const random = stream(2024, "loot");
		const drops = [1, 2, 3, 4].map(() => JSON.stringify([...rollLootTable(ore, random)]));
		expect(drops).toMatchInlineSnapshot(`
			[
			  "[["copper",2]]",
			  "[["copper",7]]",
			  "[["copper",3]]",
			  "[]",
			]
		`);
	});

	it("leaves out an entry unless its `when` holds, ends included", () => {
		const gated = linked(table("gated", [{ item: "key", when: { level: { min: 3, max: 5 } } }]));
		const keys = [2, 3, 5, 6].map((level) => dropsOf(gated, { level }).key);
		expect(keys).toEqual([undefined, 1, 1, undefined]);
	});

	it("takes an input that is not given as 0, whatever it is called", () => {
		const when = JSON.parse('{ "constructor": { "max": 0 }, "__proto__": { "min": 0 } }');
		expect(dropsOf(linked(table("odd", [{ item: "key", when }])))).toEqual({ key: 1 });
	});

	it("gives nothing, and draws nothing, when a curve leaves no weight", () => {
		const lootTables = [table("t", [{ item: "key", weight: { curve: "c", input: "luck" } }])];
		const content = { lootTables, curves: [curve("c", [[0, -4]])] };
		const random = stream(1);
		expect(rollLootTable(valueFrom(linkLootTable(content, "t")), random).size).toBe(0);
		expect(random).toEqual(stream(1));
	});

	it("counts dice below 0 as 0", () => {
		const entries = [
			{ item: "gold", quantity: 5 },
			{ item: "gold", quantity: "d4-9" },
		];
		expect(dropsOf(linked(table("t", entries, { pick: "each" })))).toEqual({ gold: 5 });
	});

	it("rolls to the end of a chain of 20,000 tables", () => {
		const lootTables = chainOfTables(20_000, { item: "key" });
		expect(dropsOf(valueFrom(linkLootTable({ lootTables }, "t0")))).toEqual({ key: 1 });
	});

	it.each([
		[{ table: "t" }, "The loot table 't' contains itself."],
		[{ table: "gone" }, "No loot table called 'gone'."],
		[{ weight: { curve: "gone", input: "luck" } }, "No curve called 'gone'."],
		[{ item: "key", quantity: "0d6" }, "In 't': '0d6' must roll at least one die."],
	])("is refused with a reason when an entry is %j", (entry, message) => {
		expect(linkLootTable({ lootTables: [table("t", [entry])] }, "t")).toEqual({
			ok: false,
			message,
		});
	});
});

describe("a reward set", () => {
	const tiers = [
		{ name: "poor", min: 3, loot: ["a"] },
		{ name: "fair", min: 5, loot: ["b"], lower: "include" },
		{ name: "good", min: 7, loot: ["c", "d"], lower: "include" },
		{ name: "great", min: 9, loot: ["d"] },
		{ name: "epic", min: 11, loot: ["a"], lower: "include" },
	];
	const lootTables = [..."abcd"].map((id) => table(id, [{ item: id }]));
	const set = valueFrom(linkRewardSet({ lootTables, rewardSets: [rewardSet("s", 1, tiers)] }, "s"));

	it.each([
		[1.5, undefined, "", []],
		[2, "poor", "a", ["adventure.tier.replace"]],
		[7, "good", "cdba", ["adventure.tier.include"]],
		[8, "great", "d", ["adventure.tier.replace"]],
		[50, "epic", "ad", ["adventure.tier.include"]],
	])("with a bonus of %d reaches %s and gives '%s'", (bonus, tier, items, rules) => {
		const fired = [];
		const report = { trace: ({ rule }) => fired.push(rule), tick: 0, subject: "minion" };
		const reward = rollRewardSet(set, stream(1), { bonus }, report);
		expect(reward).toMatchObject({ score: 1 + bonus, tier });
		expect([...reward.drops.keys()].join("")).toBe(items);
		expect(fired).toEqual(rules);
	});

	it("tells the trace what the tier rested on", () => {
		const decisions = [];
		const report = { trace: (decision) => decisions.push(decision), tick: 12, subject: "minion" };
		rollRewardSet(set, stream(1), { bonus: 4 }, report);
		const facts = { set: "s", roll: 1, bonus: 4, tier: "fair", given: ["fair", "poor"] };
		expect(decisions).toEqual([
			{ tick: 12, rule: "adventure.tier.include", subject: "minion", facts },
		]);
	});
});
