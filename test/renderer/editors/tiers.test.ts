import { describe, expect, it } from "vitest";
import { movedMinimum } from "../../../renderer/editors/tiers/boundaries.ts";
import { readRewardSet } from "../../../renderer/editors/tiers/read-tiers.ts";

const setWith = (...minimums) =>
	readRewardSet({ roll: "3d6", tiers: minimums.map((min) => ({ min })) });

describe("editing reward tiers", () => {
	it.each([
		[[3, 9, 16], 12, 12],
		[[3, 9, 16], 99, 15],
		[[3.5, 9, 16], -99, 4],
		[[3, 3.5, 4], 10, 3.5],
	])("moves the middle of %j toward %d as far as %d", (minimums, wanted, expected) => {
		const { tiers } = setWith(...minimums);
		expect(movedMinimum(tiers, tiers[1], wanted)).toBe(expected);
	});

	it("says why half-typed tiers have no odds", () => {
		expect(setWith(3, "9").trouble).toBe("Every tier needs a number for its minimum score.");
		expect(setWith(9, 3).trouble).toBe("'Tier 2' must start above the tier before it.");
		expect(readRewardSet(null).trouble).toBe("Add a tier below.");
	});
});
