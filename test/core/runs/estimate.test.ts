import { expect, test } from "vitest";
import { estimate } from "../../../core/runs/estimate.ts";
import { studyOf } from "../../../core/runs/study.ts";
import { nextFraction, stream } from "../../../sim/index.ts";

const wins = (won, played) => Array.from({ length: played }, (_, i) => Number(i < won));

/** The share of Student's distribution between -t and t, by the midpoint rule over an angle. */
function shareWithin(t, freedom) {
	const area = (end) => {
		let total = 0;
		for (let i = 0.5; i < 20_000; i++) total += Math.cos((end * i) / 20_000) ** (freedom - 1);
		return total * end;
	};
	return area(Math.atan(t / Math.sqrt(freedom))) / area(Math.PI / 2);
}

test("the interval holds 95% of Student's distribution, whatever the number of runs", () => {
	for (const count of [...Array.from({ length: 40 }, (_, i) => i + 2), 100, 1000]) {
		const { mean, low, high } = estimate(Array.from({ length: count }, (_, i) => 2 * i));
		const standardError = Math.sqrt((count + 1) / 3);
		expect(mean).toBe(count - 1);
		expect(mean - low).toBeCloseTo(high - mean, 9);
		expect(shareWithin((high - mean) / standardError, count - 1)).toBeCloseTo(0.95, 7);
	}
});

test("five runs catch the true mean 19 times in 20", () => {
	const random = stream(1, "test", "samples");
	const bell = () => Array.from({ length: 12 }, () => nextFraction(random)).reduce((a, b) => a + b);
	const studies = Array.from({ length: 10_000 }, () => estimate(Array.from({ length: 5 }, bell)));
	const caught = studies.filter(({ low, high }) => low <= 6 && 6 <= high).length;
	expect(Math.abs(caught - 9500)).toBeLessThan(75);
});

test.each([
	[1, 2],
	[3, 10],
	[499, 1000],
])("each end of the interval for %i wins in %i is 1.96 of its own standard errors away", (w, n) => {
	const { mean, low, high } = estimate(wins(w, n));
	const errorsFrom = (share) => (mean - share) / Math.sqrt((share * (1 - share)) / n);
	expect(mean).toBe(w / n);
	expect(errorsFrom(low)).toBeCloseTo(1.959964, 6);
	expect(errorsFrom(high)).toBeCloseTo(-1.959964, 6);
});

test("ten wins in ten, or none, is no certainty", () => {
	expect(estimate(wins(10, 10))).toEqual({ mean: 1, low: expect.closeTo(0.7225, 4), high: 1 });
	expect(estimate(wins(0, 10))).toEqual({ mean: 0, low: 0, high: expect.closeTo(0.2775, 4) });
});

test("a metric that never varies is exactly its value", () => {
	expect(estimate(Array(10).fill(0.1))).toEqual({ mean: 0.1, low: 0.1, high: 0.1 });
});

test("a small spread about a large mean is not lost", () => {
	const { mean, high } = estimate([1e12 + 1, 1e12 + 2, 1e12 + 3]);
	expect(high - mean).toBeCloseTo(4.302653 / Math.sqrt(3), 3);
});

test("one run gives no interval", () => {
	expect(estimate([1])).toEqual({ mean: 1, low: null, high: null });
});

test("a metric that only some seeds give has no mean", () => {
	const runs = [
		{ seed: 1, metrics: { a: 1 } },
		{ seed: 2, metrics: { a: 1, b: 2 } },
	];
	expect(studyOf(runs).message).toContain("Seed 1 gave no 'b'");
});
