import { describe, expect, test } from "vitest";
import { contentWith, DAY, digging, HOUR, playerOn, watch } from "./sample.ts";

describe("adventure.hurry", () => {
	const { at, metrics, state } = watch("in-a-hurry");

	test("is refused one credit short, and ends the trip for exactly its cost", () => {
		expect(at("07:00").trips[0]).toMatchObject({ isOver: false, endSeconds: 14 * HOUR });
		expect(at("08:00").trips[0]).toMatchObject({ isOver: true, endSeconds: 8 * HOUR });
		expect(at("08:00").nextTimerSeconds).toBeNull();
		expect(at("08:20").minion("mole").experience).toBe(600);
	});

	test("is paid for once", () => {
		expect(at("08:10").facts("refuse").reason).toBe("already-over");
		expect(state.tally.spent).toBe(60);
		expect(metrics.spendingPerDay).toBe(80);
	});

	test("is allowed until the last second", () => {
		const hurry = (now) => digging().send(now, "hurry", { trip: 1, funds: 500 });
		expect(hurry(8 * HOUR - 1)).toMatchObject({ kind: "hurried", cost: 60 });
		expect(hurry(8 * HOUR).reason).toBe("already-over");
	});

	test("leaves other trips alone, and can't be done to one with no hurry cost", () => {
		const player = digging();
		player.send(0, "recruit", { minion: "otter" });
		player.send(0, "embark", { minion: "otter", adventure: "fetch-water" });
		expect(player.send(1, "hurry", { trip: 2, funds: 500 }).reason).toBe("cannot-hurry");
		expect(player.send(1, "hurry", { trip: 1, funds: 500 }).nextTimerSeconds).toBe(60);
		expect(player.send(1, "claim", { trip: 1 }).record.trips).toMatchObject([{ number: 2 }]);
	});
});

describe("adventure.claim", () => {
	test("pays another character at exactly the end, and nobody before or after", () => {
		const { at, state } = watch("claimed-once");
		expect(at("13:59").facts("refuse")).toMatchObject({ reason: "too-early", secondsLeft: 60 });
		expect(at("13:59").record).toBe(at("06:00").record);
		expect(at("14:00").facts("claim").character).toBe("2");
		expect(at("14:00").minion("mole").experience).toBe(600);
		expect(at("14:00").trips).toEqual([]);
		expect(at("15:00").facts("refuse").reason).toBe("already-claimed");
		expect(at("15:00").record).toBe(at("14:00").record);
		expect(state.tally.loot).toEqual(at("14:00").facts("claim").loot);
		expect(state.tally.loot).not.toEqual([]);
	});

	test("is early until the last fraction of a second", () => {
		expect(digging().send(8 * HOUR - 0.001, "claim", { trip: 1 }).secondsLeft).toBe(1);
	});

	test("sent again, does not reach the minion's next trip", () => {
		const player = digging();
		player.send(8 * HOUR, "claim", { trip: 1 });
		player.send(8 * HOUR, "embark", { minion: "mole", adventure: "fetch-water" });
		expect(player.send(DAY, "claim", { trip: 1 }).reason).toBe("already-claimed");
	});

	test("gives the same loot whenever it is made and whoever makes it", () => {
		for (let seed = 1; seed <= 10; seed++) {
			const hurried = digging({ seed });
			hurried.send(1, "hurry", { trip: 1, funds: 60 });
			const early = hurried.send(1, "claim", { trip: 1, character: "a" });
			const late = digging({ seed }).send(9 * DAY, "claim", { trip: 1, character: "b" });
			expect(early.loot).toEqual(late.loot);
		}
	});

	test("rolls each trip afresh", () => {
		const claims = watch("tiers-of-success").fired("claim");
		const hauls = new Set(claims.map(({ facts }) => JSON.stringify(facts.loot)));
		expect(hauls.size).toBeGreaterThan(claims.length / 2);
	});

	test("tells the loot tables the level at which the minion set out", () => {
		const entry = (item, min, max) => ({
			item,
			weight: 1,
			quantity: 1,
			when: { level: { min, max } },
		});
		const content = contentWith({
			"rewardSets/expedition": {
				tiers: [{ name: "any", min: 0, loot: ["gems"], lower: "replace" }],
			},
			"lootTables/gems": { entries: [entry("amber", 1, 1), entry("ruby", 24, 25)] },
		});
		const firstLoot = (id) => watch(id, { content }).fired("claim")[0].facts.loot;
		expect(firstLoot("claimed-once")).toEqual([{ item: "amber", quantity: 1 }]);
		expect(firstLoot("tiers-of-success")).toEqual([{ item: "ruby", quantity: 1 }]);
	});
});

describe("adventure.level-up", () => {
	const { at } = watch("levelling-up");

	test("raises several levels at once, and the stats with them", () => {
		expect(at("15:59").minion("mole")).toMatchObject({ level: 1, stats: { earth: 6, mining: 10 } });
		expect(at("16:00").minion("mole")).toMatchObject({
			level: 6,
			stats: { earth: 36, mining: 60 },
		});
		expect(at("16:00").facts("level-up")).toMatchObject({ from: 1, to: 6, isCap: false });
	});

	test("makes room for more stamina, which time spent full does not fill", () => {
		expect(at("16:00").minion("mole")).toMatchObject({ stamina: 20, maxStamina: 22 });
		expect(at("17:00").minion("mole").stamina).toBe(21);
	});

	test("stops at the cap, where trips still bring loot", () => {
		expect(at("16:00", 4).minion("otter")).toMatchObject({
			level: 24,
			nextLevelExperience: 24_000,
		});
		for (const day of [5, 7]) {
			const capped = { level: 25, experience: 24_000, nextLevelExperience: null };
			expect(at("16:00", day).minion("otter")).toMatchObject(capped);
		}
		expect(at("16:00", 7).facts("claim").loot).not.toEqual([]);
		expect(at("16:00", 7).facts("level-up")).toBeUndefined();
	});

	test.each([
		[399, 4],
		[400, 5],
	])("with %i experience, the level is %i", (experience, level) => {
		const content = contentWith({ "adventures/work-the-seam": { experience } });
		expect(digging({ content }).send(DAY, "claim", { trip: 1 })).toMatchObject({
			experience,
			level,
		});
	});

	test("a recruit starts at level 1, rested", () => {
		const player = playerOn("village");
		player.send(DAY, "recruit", { minion: "wisp" });
		expect(player.view(DAY).minions[1]).toMatchObject({ template: "wisp", level: 1, stamina: 20 });
	});
});

describe("reward tiers", () => {
	const claims = watch("tiers-of-success").fired("claim");
	const lootOf = (tier) =>
		claims
			.filter(({ facts }) => facts.tier === tier)
			.map(({ facts }) => facts.loot.map((drop) => drop.item));
	const isScrap = (item) => ["twine", "bent-nail", "gold"].includes(item);

	test("adventure.tier.include: an average haul has ore, and the poor tier's scraps too", () => {
		expect(lootOf("average").flat()).toContain("copper");
		for (const items of lootOf("average")) expect(items.filter(isScrap)).toHaveLength(1);
	});

	test("adventure.tier.replace: a great haul is one gem alone", () => {
		expect(lootOf("great")).not.toEqual([]);
		for (const items of lootOf("great")) {
			expect(items).toEqual([expect.stringMatching(/^(amber|sapphire|ruby)$/)]);
		}
	});

	test.each([
		[12, "average"],
		[13, "great"],
	])("a roll of %i and the mole's bonus of 3 reach %s", (roll, tier) => {
		const content = contentWith({ "rewardSets/expedition": { roll } });
		expect(watch("tiers-of-success", { content }).at("16:00").facts("claim").tier).toBe(tier);
	});
});
