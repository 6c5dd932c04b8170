import { describe, expect, it } from "vitest";
import { fitted } from "../../../renderer/editors/curve/overlays/fit.ts";
import { readCurve } from "../../../renderer/editors/curve/read-curve.ts";
import { curveAt } from "../../../sim/curves/curve.ts";

const through = (pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
const EDITED = through([
	[1, 1],
	[11, 6],
]);
const LARGE = readCurve({
	interpolation: "smooth",
	points: through([
		[0, 0],
		[100, 900],
		[500, 6000],
	]),
});

describe("laying one curve over another", () => {
	it.each([
		["none", [0, 0], [500, 6000]],
		["height", [0, 0], [500, 6]],
		["both", [1, 0], [11, 6]],
	])("fitted by %s, runs from %j to %j and keeps its shape", (fit, first, last) => {
		const { drawn, scale, ownX } = fitted(LARGE, EDITED, fit);
		expect([drawn.points[0], drawn.points.at(-1)]).toEqual(through([first, last]));
		for (const x of [2, 4.5, 10]) {
			expect(curveAt(drawn, x) / scale).toBeCloseTo(curveAt(LARGE, ownX(x)), 8);
		}
	});

	it("leaves alone a curve that has no height or width to fit", () => {
		const dot = readCurve({ points: through([[3, 0]]) });
		expect(fitted(dot, EDITED, "both").drawn.points).toEqual(through([[3, 0]]));
		expect(fitted(LARGE, [], "both").drawn.points.at(-1)).toEqual({ x: 500, y: 6000 });
	});
});
