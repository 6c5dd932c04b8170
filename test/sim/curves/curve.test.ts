import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { curveAt } from "../../../sim/curves/curve.ts";
import { curve } from "../loot/written.ts";

// biome-ignore format: one point a pair
const GROWTH = [[1, 10], [10, 100], [25, 130]];
const growth = (rest = {}) => curve("growth", GROWTH, rest);
const valuesOf = (of, xs) => xs.map((x) => curveAt(of, x));
const constant = (y, round) => curveAt(curve("flat", [[0, y]], { round }), 0);

const anyPoints = fc
	.uniqueArray(fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -999, max: 999 })), {
		minLength: 2,
		selector: ([x]) => x,
	})
	.map((points) => points.map(([x, y]) => [x / 7, y / 10]).sort(([a], [b]) => a - b));

describe("a curve", () => {
	it("joins its points with lines and holds at both ends", () => {
		expect(valuesOf(growth(), [-5, 1, 5, 10, 20, 25, 99])).toEqual([
			10, 10, 50, 100, 120, 130, 130,
		]);
	});

	it("holds each value until the next point when it steps", () => {
		const steps = growth({ interpolation: "step" });
		expect(valuesOf(steps, [0, 9.99, 10, 24, 25])).toEqual([10, 10, 100, 100, 130]);
	});

	it.each(["linear", "step", "smooth"])(
		"extends along its last segment when %s",
		(interpolation) => {
			expect(valuesOf(growth({ interpolation, after: "extend" }), [0, 30])).toEqual([10, 140]);
		},
	);

	it("is flat with one point, even when extended", () => {
		expect(valuesOf(curve("one", [[3, 7]], { after: "extend" }), [0, 3, 9])).toEqual([7, 7, 7]);
	});

	it("bends by PCHIP, each end taking its segment's slope", () => {
		// Slopes 10, then (39 + 33) / (39/10 + 33/2), then 2. Midway, a cubic is h(d0 − d1)/8 off its chord.
		const middle = 72 / 20.4;
		const smooth = growth({ interpolation: "smooth" });
		expect(curveAt(smooth, 5.5)).toBeCloseTo(55 + (9 * (10 - middle)) / 8, 12);
		expect(curveAt(smooth, 17.5)).toBeCloseTo(115 + (15 * (middle - 2)) / 8, 12);
	});

	it("is exactly y at each point", () => {
		const interpolations = fc.constantFrom("linear", "step", "smooth");
		fc.assert(
			fc.property(anyPoints, interpolations, (points, interpolation) => {
				const any = curve("any", points, { interpolation, after: "extend" });
				for (const [x, y] of points) expect(curveAt(any, x)).toBe(y);
			}),
		);
	});

	it("does its linear arithmetic in the stated order", () => {
		fc.assert(
			fc.property(anyPoints, (points) => {
				const [[x0, y0], [x1, y1]] = points;
				const x = x0 + (x1 - x0) / 3;
				expect(curveAt(curve("any", points), x)).toBe(y0 + ((y1 - y0) * (x - x0)) / (x1 - x0));
			}),
		);
	});

	it("never turns back between two points when smooth", () => {
		fc.assert(
			fc.property(anyPoints, fc.nat(), (points, pick) => {
				const [[x0, y0], [x1, y1]] = points.slice(pick % (points.length - 1));
				const smooth = curve("any", points, { interpolation: "smooth" });
				const ys = [1, 2, 3, 4, 5, 6, 7].map((i) => curveAt(smooth, x0 + ((x1 - x0) * i) / 8));
				const inOrder = [y0, ...ys, y1];
				expect(inOrder).toEqual(inOrder.toSorted((a, b) => (y0 < y1 ? a - b : b - a)));
			}),
		);
	});

	it.each([
		[2.5, "floor", 2],
		[2.1, "ceil", 3],
		[2.5, "nearest", 3],
		[-2.5, "nearest", -2],
		[-0.5, "ceil", 0],
		[2.9999999999, "floor", 3],
		[3.0000000001, "ceil", 3],
		[2.99999999, "floor", 2],
		[1e-12, "none", 1e-12],
	])("rounds %d by %s to %d", (y, round, expected) => {
		expect(constant(y, round)).toBe(expected);
	});
});
