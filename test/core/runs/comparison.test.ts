import { describe, expect, test } from "vitest";
import { compareRuns } from "../../../core/runs/comparison.ts";
import { chanceOf, holmLimit, studentTails } from "../../../core/runs/significance.ts";
import { spreadsOf } from "../../../core/runs/spread.ts";
import { nextFraction, stream } from "../../../sim/shared/random.ts";

const runsOf = (all) => all.map((metrics, index) => ({ seed: index + 1, metrics }));
const single = (values) => runsOf(values.map((x) => ({ x })));
const changeIn = (saved, edited) => compareRuns(single(saved), single(edited)).changes[0];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function luckOf(name) {
	const random = stream(1, name);
	const uniform = () => nextFraction(random);
	const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
	return { uniform, normal };
}

/** Metrics of the shapes that games give: smooth, skewed, counts, shares, rare events and constants. */
const matchOf = ({ uniform, normal }) => ({
	smooth: normal(),
	flat: uniform(),
	skewed: Math.exp(2 * normal()),
	wait: -Math.log(1 - uniform()),
	goals: Math.floor(-2 * Math.log(1 - uniform())),
	wins: Number(uniform() < 0.4),
	rare: Number(uniform() < 0.03),
	jackpot: uniform() < 0.05 ? 1000 * uniform() : 0,
	fixed: 7,
});

describe("p-values", () => {
	test.each([
		[12.70620474, 1, 0.05],
		[4.30265273, 2, 0.05],
		[4.03214298, 5, 0.01],
		[2.22813885, 10, 0.05],
		[3.64595864, 30, 0.001],
		[1.97195654, 199, 0.05],
	])("Student's t of %f with %i degrees of freedom leaves %f in the tails", (t, freedom, tails) => {
		expect(studentTails(t, freedom)).toBeCloseTo(tails, 7);
	});

	test("nine rises to one fall is the binomial's 22 in 1,024, however many seeds stayed", () => {
		expect(chanceOf([...times(9, () => 1), -1, ...times(190, () => 0)])).toBeCloseTo(22 / 1024, 12);
	});

	test("thousands of evenly split seeds are no evidence", () => {
		expect(chanceOf(times(5000, (index) => (index < 2490 ? 1 : -1)))).toBeCloseTo(0.788, 3);
	});

	test("Holm's method relaxes with each find, and stops at the first miss", () => {
		expect(holmLimit([0.04, 0.012, 0.016, 0.03], 0.05)).toBe(0.016);
		expect(holmLimit([0.03, 0.04], 0.05)).toBeLessThan(0);
	});
});

describe("over many made-up comparisons", () => {
	test.each([
		[5, 1000],
		[20, 1000],
		[200, 200],
	])("with no true difference and %i seeds, at most 1 in 20 raises any alarm", (seeds, trials) => {
		const luck = luckOf("null");
		const play = () => runsOf(times(seeds, () => matchOf(luck)));
		const verdicts = times(trials, () => compareRuns(play(), play()).changes[0].verdict);
		const share = (wanted) => verdicts.filter((verdict) => verdict === wanted).length / trials;
		// Two standard errors of the trials' own luck.
		expect(share("clear")).toBeLessThan(0.05 + 2 * Math.sqrt((0.05 * 0.95) / trials));
		expect(share("maybe")).toBeGreaterThan(0.1);
	});

	test("200 seeds find a shift of 0.4 deviations among other metrics 17 times in 20", () => {
		const luck = luckOf("power");
		const play = (shift) =>
			runsOf(times(200, () => ({ ...matchOf(luck), smooth: luck.normal() + shift })));
		const found = times(200, () => compareRuns(play(0), play(0.4)).changes).filter((changes) =>
			changes.some(({ metric, verdict }) => metric === "smooth" && verdict === "clear"),
		);
		// In theory, 89%: a score of 4 against the 2.76 that one of eight metrics needs.
		expect(found.length / 200).toBeGreaterThanOrEqual(0.85);
	});

	test.each([
		["a smooth metric", 0.3, ({ normal }) => [normal(), normal() + 0.3]],
		["a share", 0.1, ({ uniform }) => [Number(uniform() < 0.4), Number(uniform() < 0.5)]],
		["a rare share", 0.02, ({ uniform }) => [0, Number(uniform() < 0.02)]],
	])("the interval holds the true difference in %s 19 times in 20", (name, truth, play) => {
		const luck = luckOf(name);
		const held = times(1000, () => {
			const pairs = times(50, () => play(luck));
			return changeIn(
				pairs.map(([saved]) => saved),
				pairs.map(([, edited]) => edited),
			).difference;
		}).filter(({ low, high }) => low <= truth && truth <= high);
		expect(held.length / 1000).toBeGreaterThan(0.935);
	});
});

test("pairing finds a change that is far smaller than the luck both versions share", () => {
	const { normal } = luckOf("paired");
	const saved = times(30, () => 100 * normal());
	const { verdict, difference } = changeIn(
		saved,
		saved.map((value) => value + 1 + normal() / 10),
	);
	expect(verdict).toBe("clear");
	expect(difference.low).toBeGreaterThan(0.9);
	expect(difference.high).toBeLessThan(1.1);
});

test("a difference that never varies is clear from six seeds, and not from fewer", () => {
	const verdictOver = (seeds) =>
		changeIn(
			times(seeds, () => 3),
			times(seeds, () => 5),
		).verdict;
	expect([1, 2, 5, 6].map(verdictOver)).toEqual(["noise", "maybe", "maybe", "clear"]);
});

test("one seed that rose by one is noise", () => {
	const { verdict, difference } = changeIn(
		times(200, () => 4),
		times(200, (index) => (index ? 4 : 5)),
	);
	expect(verdict).toBe("noise");
	expect(difference.low).toBeLessThan(0);
});

test("a share that no seed moved is the same, though its interval leaves room for a rare change", () => {
	const { verdict, difference, widest } = changeIn(
		times(20, () => 1),
		times(20, () => 1),
	);
	expect([verdict, widest]).toEqual(["same", undefined]);
	expect(difference.high).toBeCloseTo(0.126, 3);
});

test("changes come clearest first, each with the seed that moved furthest its way", () => {
	const saved = runsOf(times(20, () => ({ still: 1, wobbly: 0, down: 10, gone: 1 })));
	const edited = runsOf(
		times(20, (index) => ({
			still: 1,
			wobbly: (index % 3) - 1,
			down: { 3: 1, 4: 22 }[index] ?? 4,
			added: 1,
		})),
	);
	const { changes, unmatched } = compareRuns(saved, edited);
	expect(changes.map(({ metric, verdict }) => `${metric} ${verdict}`)).toEqual([
		"down clear",
		"wobbly noise",
		"still same",
	]);
	expect(changes[0].widest).toEqual({ seed: 4, saved: 10, edited: 1 });
	expect(unmatched).toEqual(["added", "gone"]);
});

test("a spread gives its extreme seeds, and a bin to each whole number", () => {
	expect(spreadsOf(single([2, 0, 3, 2, 0]))).toMatchObject([
		{ mean: 1.4, least: { seed: 2, value: 0 }, most: { seed: 3, value: 3 }, bins: [2, 0, 2, 1] },
	]);
	expect(spreadsOf(single([0.5, 0.5]))[0].bins).toEqual([2]);
});
