import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decimalsOf, nudge, roundStep, snap } from "../../../renderer/canvas/snap.ts";

describe("snap", () => {
	it.each([
		[748.37, 3.4, {}, 750],
		[748.37, 0.8, {}, 748],
		[0.30000000000000004, 0.07, {}, 0.3],
		[-0.2, 1, {}, 0],
		[2.4, 0.01, { integer: true }, 2],
		[0.0712, 0.001, { step: 0.01 }, 0.07],
		[-40, 5, { minimum: 0 }, 0],
		[99, 5, { maximum: 12.5, integer: true }, 12],
	])("takes %d at %d units a pixel within %o to %d", (value, unitsPerPixel, limits, typed) => {
		expect(snap(value, unitsPerPixel, limits)).toBe(typed);
	});

	it("stays within two pixels of the pointer, with no more decimals than its step", () => {
		const values = fc.double({ min: -1e6, max: 1e6, noNaN: true });
		const scales = fc.double({ min: 1e-4, max: 1e4, noNaN: true });
		fc.assert(
			fc.property(values, scales, (value, unitsPerPixel) => {
				const snapped = snap(value, unitsPerPixel);
				expect(Math.abs(snapped - value)).toBeLessThanOrEqual(2 * unitsPerPixel);
				expect(decimalsOf(snapped)).toBeLessThanOrEqual(decimalsOf(roundStep(unitsPerPixel)));
			}),
		);
	});
});

describe("nudge", () => {
	it("leaves no binary dust", () => {
		expect(nudge(0.1, 1, 0.2)).toBe(0.3);
		expect(nudge(1.05, -10, 0.1)).toBe(0.05);
	});

	it("stops at a limit", () => {
		expect(nudge(3, -10, 1, { minimum: 0 })).toBe(0);
	});
});
