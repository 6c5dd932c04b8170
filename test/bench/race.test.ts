import { expect, test } from "vitest";
import { meets } from "../../bench/benchmark.ts";
import { interleave, race } from "../../bench/race.ts";

test("sides take turns to go first, and each gets the median of its readings after warming up", async () => {
	let order = "";
	const side = (name, readings) => () => {
		order += name;
		return readings.shift();
	};
	const a = side("a", [900, 900, 7, 1, 500, 3, 20, 4, 100]);
	const b = side("b", [0, 0, 2, 2, 2, 3, 9, 9, 9]);
	expect(await interleave(a, b)).toEqual([7, 3]);
	expect(order).toBe("abbaabbaabbaabbaab");
});

test("a race fails when the sides disagree, even in one round", async () => {
	let round = 0;
	const side = (run) => ({ run, answer: (outcome) => outcome });
	await expect(
		race(
			side(() => [1]),
			side(() => [1]),
		),
	).resolves.toHaveLength(2);
	await expect(
		race(
			side(() => 1),
			side(() => (++round === 6 ? 2 : 1)),
		),
	).rejects.toThrow("did not compute the same");
});

test("a goal is a floor or a ceiling", () => {
	expect([49, 50].map((ratio) => meets({ atLeast: 50 }, ratio))).toEqual([false, true]);
	expect([12, 13].map((ratio) => meets({ atMost: 12 }, ratio))).toEqual([true, false]);
});
