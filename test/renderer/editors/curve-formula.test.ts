import { describe, expect, it } from "vitest";
import { rangeFor, xsIn } from "../../../renderer/editors/curve/formula/fill-range.ts";
import { bareFormula, driftOf, pointsOf } from "../../../renderer/editors/curve/formula/formula.ts";
import { readCurve } from "../../../renderer/editors/curve/read-curve.ts";

const xs = (from: string, to: string, step: string) => xsIn({ from, to, step });
const at = (...all: number[]) => all.map((x) => ({ x, y: x }));

describe("filling a curve from a formula", () => {
	it("takes in both ends, with no binary dust between", () => {
		expect(xs("0", "0.4", ".1").value).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
		expect(xs("1", "10", "4").value).toEqual([1, 5, 9, 10]);
		expect(xs("-3", "-3", "1").value).toEqual([-3]);
		expect(xs("1", "1,000", "1").value).toHaveLength(1000);
	});

	it.each([
		["", "5", "1", "from", "must be a number"],
		["5", "1", "1", "to", "at least From"],
		["1", "1e99", "1", "to", "too large"],
		["1", "5", "0", "step", "above 0"],
		["1", "1001", "1", "step", "over 1,000 points"],
		["1", "2", "1e-300", "step", "over 1,000 points"],
	])("refuses from '%s' to %s by %s", (from, to, step, part, words) => {
		expect(xs(from, to, step)).toMatchObject({ part, message: expect.stringContaining(words) });
	});

	it("offers each level at first, and afterwards the spacing of the last fill", () => {
		expect(rangeFor(at(1, 5, 9, 10), false)).toEqual({ from: "1", to: "10", step: "1" });
		expect(rangeFor(at(1, 5, 9, 10), true).step).toBe("4");
		expect(rangeFor(at(1, 5, 6, 10), true).step).toBe("1");
		expect(rangeFor(at(0, 1), false).step).toBe("0.05");
		expect(rangeFor([], false)).toEqual({ from: "1", to: "20", step: "1" });
	});

	it("drops a leading = or y =, and no other", () => {
		const typed = ["=x^2", " y = x^2 ", "x == 2", "y == 2", "= "];
		expect(typed.map(bareFormula)).toEqual(["x^2", "x^2", "x == 2", "y == 2", ""]);
	});

	it("keeps six digits, or two decimals where that is more", () => {
		const ys = pointsOf("100 * x^1.5", [0.001, 2, 4, 1000]).value.map(({ y }) => y);
		expect(ys).toEqual([0.00316228, 282.843, 800, 3162277.66]);
	});

	it("says at which x a formula fails, and where in it", () => {
		expect(pointsOf("1 / (x - 2)", [1, 2])).toMatchObject({
			start: 4,
			message: expect.stringContaining("At x = 2:"),
		});
		expect(pointsOf("x > 1", [1]).message).toContain("false, which is not a number");
		expect(pointsOf("10^x", [101]).message).toContain("too large for a curve");
		expect(pointsOf("2 * level", [1]).message).toBe("Nothing is called 'level'. Use x.");
	});

	it("tells when the points have left their formula", () => {
		const drift = (ys: number[], rest = {}) =>
			driftOf(
				readCurve({ formula: "x / 3", points: ys.map((y, i) => ({ x: i + 1, y })), ...rest }),
			);
		expect(drift([0.333333, 2 / 3, 1])).toBeUndefined();
		expect(drift([0.333333, 0.67, 1])).toBe("The point at x 2 no longer matches the formula.");
		expect(drift([0, 1, 1])).toBe("2 of 3 points no longer match the formula.");
		expect(drift([0, 1, 1], { round: "nearest" })).toBeUndefined();
		expect(drift([0], { formula: "x +" })).toContain("can't be worked out");
		expect(drift([0], { formula: " " })).toBeUndefined();
	});
});
