import { describe, expect, test } from "vitest";
import { createAdventureRulebook } from "../../../sim/index.ts";
import { CONTENT } from "../sample.ts";
import { contentWith, DAY, digging, HOUR } from "./sample.ts";

const VILLAGE = CONTENT.adventureBoards.find(({ id }) => id === "village");

function patch(player, changes, renames) {
	player.book = createAdventureRulebook(contentWith(changes), "village", renames);
	return player;
}

const renaming = (ids) => ({ currentId: (id) => ids[id] });
const claim = (player) => player.send(8 * HOUR, "claim", { trip: 1 });
const USUAL_LOOT = claim(digging()).loot;

describe("removed", () => {
	test("a template's minion brings its loot home, is hidden, and returns with its template", () => {
		const player = patch(digging(), { "minionTemplates/mole": null });
		expect(claim(player)).toMatchObject({ kind: "claimed", experience: 0, loot: USUAL_LOOT });
		expect(player.view(DAY)).toMatchObject({ minions: [], freeSlots: 2 });
		expect(player.send(DAY, "log-in").offers).toEqual([]);
		expect(patch(player, {}).view(DAY).minions).toMatchObject([{ template: "mole" }]);
	});

	test("an adventure's trip still pays, and its offer is withdrawn", () => {
		const player = patch(digging(), {
			"adventures/work-the-seam": null,
			"adventures/fetch-water": null,
			"adventureBoards/village": { adventures: ["pan-the-river"] },
		});
		expect(claim(player)).toMatchObject({ experience: 600, loot: USUAL_LOOT });
		expect(player.view(DAY).offers).toEqual(["pan-the-river"]);
		const sent = player.send(DAY, "embark", { minion: "mole", adventure: "fetch-water" });
		expect(sent.reason).toBe("not-offered");
		expect(player.send(DAY, "log-in").record.recent).toEqual([]);
	});

	test("a reward set gives way to the adventure's new one, or else to experience alone", () => {
		const replaced = patch(digging(), {
			"rewardSets/expedition": { id: "digging" },
			"adventures/work-the-seam": { rewardSet: "digging" },
		});
		expect(claim(replaced).loot).toEqual(USUAL_LOOT);

		const gone = patch(digging(), {
			"rewardSets/expedition": null,
			"adventureBoards/village": { adventures: ["fetch-water"] },
		});
		expect(claim(gone)).toMatchObject({ experience: 600, tier: null, loot: [] });
	});
});

describe("renamed", () => {
	test("a minion keeps its trip, and is stored under the new id with the next change", () => {
		const renames = { minionTemplates: renaming({ mole: "digger" }) };
		const player = patch(digging(), { "minionTemplates/mole": { id: "digger" } }, renames);
		expect(player.view(HOUR).trips[0].minion).toBe("digger");
		expect(player.send(HOUR, "log-in").changed).toBe(false);
		expect(claim(player).record.minions).toMatchObject([{ template: "digger", experience: 600 }]);
	});

	test("a reward set still pays a trip whose adventure has left the board", () => {
		const changes = {
			"rewardSets/expedition": { id: "digging" },
			"adventureBoards/village": { adventures: ["fetch-water"] },
		};
		const player = patch(digging(), changes, { rewardSets: renaming({ expedition: "digging" }) });
		expect(USUAL_LOOT).not.toEqual([]);
		expect(claim(player).loot).toEqual(USUAL_LOOT);
	});

	test("an adventure keeps its offer and its cooldown", () => {
		const ids = { "work-the-seam": "dig", "fetch-water": "draw-water" };
		const changes = {
			"adventures/work-the-seam": { id: "dig", cooldownSeconds: 2 * DAY },
			"adventures/fetch-water": { id: "draw-water" },
			"adventureBoards/village": { adventures: VILLAGE.adventures.map((id) => ids[id] ?? id) },
		};
		const player = patch(digging(), changes, { adventures: renaming(ids) });
		expect(player.view(HOUR).offers).toContain("draw-water");
		expect(player.view(HOUR).trips[0].adventure).toBe("dig");
		expect(player.send(DAY, "log-in").offers).not.toContain("dig");
	});

	test("two adventures that were merged cool down from the later trip", () => {
		const player = digging();
		claim(player);
		player.send(20 * HOUR, "embark", { minion: "mole", adventure: "fetch-water" });
		const changes = { "adventures/work-the-seam": { cooldownSeconds: DAY } };
		patch(player, changes, { adventures: renaming({ "fetch-water": "work-the-seam" }) });
		expect(player.send(30 * HOUR, "log-in").offers).not.toContain("work-the-seam");
		expect(player.send(54 * HOUR, "log-in").offers).toContain("work-the-seam");
	});

	test("a template merged into one that the player has too leaves one minion, and loses no data", () => {
		const player = digging();
		player.send(0, "recruit", { minion: "otter" });
		patch(
			player,
			{ "minionTemplates/mole": null },
			{ minionTemplates: renaming({ mole: "otter" }) },
		);
		expect(player.view(HOUR).minions).toMatchObject([{ template: "otter" }]);
		expect(claim(player).record.minions).toMatchObject([
			{ template: "mole" },
			{ template: "otter" },
		]);
	});
});

describe("retuned", () => {
	test("a trip keeps the terms on which it began", () => {
		const terms = { durationSeconds: DAY, experience: 1, hurryCost: 999, rewardSet: "hunt" };
		const retuned = () => patch(digging(), { "adventures/work-the-seam": terms });
		expect(claim(retuned())).toMatchObject({ experience: 600, loot: USUAL_LOOT });
		expect(retuned().send(HOUR, "hurry", { trip: 1, funds: 60 }).cost).toBe(60);
	});

	test("a lower cap holds the level down but takes no experience", () => {
		const player = digging();
		claim(player);
		player.send(DAY, "embark", { minion: "mole", adventure: "fetch-water" });
		patch(player, { "minionTemplates/mole": { levelCap: 3 } });
		expect(player.send(2 * DAY, "claim", { trip: 2 })).toMatchObject({ level: 3, experience: 0 });
		expect(patch(player, {}).view(2 * DAY).minions[0]).toMatchObject({ level: 6, experience: 600 });
	});

	test("stamina keeps to a smaller store", () => {
		const player = patch(digging(), { "curves/stamina-by-level": { points: [{ x: 1, y: 5 }] } });
		expect(player.view(0).minions[0]).toMatchObject({ stamina: 5, maxStamina: 5 });
	});

	test("fewer slots call nobody home", () => {
		const player = digging();
		player.send(0, "recruit", { minion: "otter" });
		player.send(0, "embark", { minion: "otter", adventure: "comb-the-marsh" });
		const { trips, freeSlots } = patch(player, { "adventureBoards/village": { slots: 1 } }).view(0);
		expect([trips.length, freeSlots]).toEqual([2, 0]);
	});
});
