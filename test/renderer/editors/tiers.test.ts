import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { movedMinimum } from "../../../renderer/editors/tiers/boundaries.ts";
import { knobsFor } from "../../../renderer/editors/tiers/knob-layout.ts";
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

describe("the knobs of tier boundaries", () => {
	const room = { left: 0, right: 500 };
	const knobsAt = (minimums: number[]) => knobsFor(minimums, (min) => min * 5, room);

	it("sit on their lines where there is room", () => {
		expect(knobsAt([10, 50, 90])).toMatchObject([50, 250, 450].map((x) => ({ x, row: 0 })));
	});

	it("never overlap or leave the chart, however many and however close", () => {
		const sets = fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 40, size: "max" });
		const areClear = (minimums: number[]) =>
			knobsAt(minimums).every(
				(a, i, all) =>
					Math.abs(a.x - 250) + a.width / 2 <= 250 &&
					all
						.slice(i + 1)
						.every((b) => a.row !== b.row || Math.abs(a.x - b.x) >= (a.width + b.width) / 2),
			);
		fc.assert(fc.property(sets, areClear), { numRuns: 300 });
	});
});
