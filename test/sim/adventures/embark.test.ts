import { describe, expect, test } from "vitest";
import { contentWith, DAY, digging, HOUR, playerOn, watch } from "./sample.ts";

describe("adventure.embark", () => {
	test("sends a minion with exactly the stamina, and takes the stamina, the offer and a slot", () => {
		const { at } = watch("turned-away");
		const { trips, offers, freeSlots, minion, nextTimerSeconds } = at("06:00");
		expect(trips.at(-1)).toMatchObject({
			number: 2,
			minion: "mole",
			adventure: "work-the-seam",
			startSeconds: 6 * HOUR,
			endSeconds: 14 * HOUR,
		});
		expect(minion("mole").stamina).toBe(0);
		expect(offers).not.toContain("work-the-seam");
		expect(freeSlots).toBe(0);
		expect(nextTimerSeconds).toBe(11.5 * HOUR);
	});

	test("rounds down the bonus curve at the sum of the matching stats, each scaled", () => {
		// At level 25 the curve gives 130, so 78 earth and 130 mining. The bonus at 208 is 3.77.
		const { facts, trips } = watch("tiers-of-success").at("08:00");
		expect(facts("embark").matchingStats).toBe(208);
		expect(trips[0].bonus).toBe(3);
	});

	// The mole is common, at level 6 with 60 mining. The offer was made before the requirement.
	test.each([
		[{ minLevel: 6 }, undefined],
		[{ minLevel: 7 }, "level-too-low"],
		[{ maxLevel: 6 }, undefined],
		[{ maxLevel: 5 }, "level-too-high"],
		[{ rarities: ["rare", "common"] }, undefined],
		[{ rarities: ["rare"] }, "wrong-rarity"],
		[{ stats: [{ stat: "mining", min: 60 }] }, undefined],
		[
			{
				stats: [
					{ stat: "earth", min: 1 },
					{ stat: "mining", min: 60.5 },
				],
			},
			"stat-too-low",
		],
	])("under the requirement %j, the refusal is %s", (requirement, reason) => {
		const player = digging();
		player.send(8 * HOUR, "claim", { trip: 1 });
		const requirements = { minLevel: 1, rarities: [], stats: [], ...requirement };
		const content = contentWith({ "adventures/fetch-water": { requirements } });
		player.book = playerOn("village", { content }).book;
		const sent = player.send(8 * HOUR, "embark", { minion: "mole", adventure: "fetch-water" });
		expect([sent.kind, sent.reason]).toEqual([reason ? "refused" : "embarked", reason]);
	});

	test("a trip that is over holds its minion until it is claimed", () => {
		const sent = digging().send(DAY, "embark", { minion: "mole", adventure: "fetch-water" });
		expect(sent.reason).toBe("minion-away");
	});
});

describe("adventure.refuse", () => {
	const { at } = watch("turned-away");

	test.each([
		["04:00", "03:59", { reason: "minion-away" }],
		["05:00", "04:59", { reason: "not-offered" }],
		["05:59", "05:58", { reason: "too-tired", has: 6, needs: 7 }],
		["07:00", "06:59", { reason: "no-free-slot", slots: 2 }],
	])("at %s it says why, and the record is as at %s", (time, before, refusal) => {
		expect(at(time).facts("refuse")).toMatchObject(refusal);
		expect(at(time).record).toBe(at(before).record);
	});

	test("names the stat that falls short", () => {
		const refusal = { reason: "stat-too-low", stat: "hunting", has: 0, needs: 20 };
		expect(at("03:00").facts("refuse")).toMatchObject(refusal);
		expect(at("03:00").trips).toEqual([]);
	});

	test.each([
		["embark", { minion: "drake", adventure: "fetch-water" }, "unknown-minion"],
		["embark", { minion: "mole", adventure: "__proto__" }, "not-offered"],
		["recruit", { minion: "constructor" }, "unknown-minion"],
		["recruit", { minion: "mole" }, "already-owned"],
		["claim", { trip: 0 }, "unknown-trip"],
		["claim", { trip: 2 }, "unknown-trip"],
		["claim", { trip: "1" }, "unknown-trip"],
		["hurry", { trip: 2, funds: 100 }, "unknown-trip"],
		["hurry", { trip: 1, funds: Number.NaN }, "cannot-afford"],
		["hurry", { trip: 1 }, "cannot-afford"],
	])("a client's %s of %j is refused as %s", (kind, fields, reason) => {
		expect(digging().send(HOUR, kind, fields)).toMatchObject({ reason, changed: false });
	});
});

describe("adventure.stamina", () => {
	const { at } = watch("getting-its-breath");
	const stamina = (time) => at(time).minion("mole").stamina;

	test("comes back a whole point at a time, with no write", () => {
		expect(["00:59", "01:00", "05:29"].map(stamina)).toEqual([0, 1, 5]);
		expect(at("05:29").record.revision).toBe(0);
	});

	test("keeps the part-point when some is spent", () => {
		expect(at("05:30").minion("mole")).toMatchObject({ stamina: 2, nextStaminaSeconds: 6 * HOUR });
	});

	test("stands still while the clock is behind, and then goes on from where it was", () => {
		expect(["05:40", "06:00", "07:59", "08:00"].map(stamina)).toEqual([2, 2, 2, 3]);
		expect(at("11:59").trips).toEqual([]);
		expect(at("12:00").trips).toHaveLength(1);
	});

	test("a write made while the clock is behind earns nothing as the clock comes right", () => {
		const player = playerOn("village");
		player.send(10 * HOUR, "log-in");
		player.send(0, "embark", { minion: "mole", adventure: "work-the-seam" });
		for (const now of [0, 10 * HOUR]) {
			const { minions, trips } = player.view(now);
			expect([minions[0].stamina, trips[0].endSeconds]).toEqual([13, 18 * HOUR]);
		}
	});

	test("comes back at each template's own rate", () => {
		const hound = (time) => watch("turned-away").at(time).minion("hound").stamina;
		expect(["03:30", "03:59", "04:00"].map(hound)).toEqual([13, 13, 14]);
	});

	test("stops when full, and saves no part-point there", () => {
		const player = playerOn("village");
		expect(player.view(DAY).minions[0]).toMatchObject({ stamina: 20, nextStaminaSeconds: null });
		player.send(0, "log-in");
		player.send(HOUR - 1, "embark", { minion: "mole", adventure: "fetch-water" });
		expect(player.view(2 * HOUR - 2).minions[0].stamina).toBe(19);
		expect(player.view(2 * HOUR - 1).minions[0].stamina).toBe(20);
	});
});
