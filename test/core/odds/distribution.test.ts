import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distributionOf } from "../../../core/odds/distribution.ts";
import { outcomesOf } from "../../../core/odds/outcomes.ts";
import { ratio } from "../../../core/odds/ratio.ts";
import { parseDice } from "../../../sim/dice/parse-dice.ts";
import { rollDice } from "../../../sim/dice/roll-dice.ts";
import { stream } from "../../../sim/shared/random.ts";
import { valueFrom } from "../../sim/loot/written.ts";
import { anyDice } from "./enumerate.ts";

const of = (dice) => distributionOf(valueFrom(parseDice(dice)));
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function tally(results) {
	const counts = new Map();
	for (const result of results) counts.set(result, (counts.get(result) ?? 0) + 1);
	return counts;
}

describe("the distribution of dice", () => {
	it("counts the same ways as listing every fall of the dice", () => {
		const dice = fc.oneof(anyDice(3, 2, 5), anyDice(1, 5, 6));
		fc.assert(
			fc.property(dice, ({ text, results }) => {
				const distribution = of(text);
				const outcomes = outcomesOf(distribution, Infinity);
				expect(new Map(outcomes.map(({ value, ways }) => [value, Number(ways)]))).toEqual(
					tally(results),
				);
				expect(distribution.total).toBe(BigInt(results.length));
				expect(distribution.mean()).toBe(average(results));
				expect(distribution.mean(0)).toBe(average(results.map((result) => Math.max(0, result))));
			}),
			{ numRuns: 300 },
		);
	});

	it("agrees with the dice that simulations roll", () => {
		const rolls = 4000;
		fc.assert(
			fc.property(anyDice(2, 3, 4), ({ text }) => {
				const [dice, random] = [valueFrom(parseDice(text)), stream(1, text)];
				const seen = tally(Array.from({ length: rolls }, () => rollDice(dice, random)));
				for (const { value, p } of outcomesOf(of(text), Infinity)) {
					const miss = Math.abs((seen.get(value) ?? 0) - rolls * p);
					expect(miss).toBeLessThanOrEqual(5 * Math.sqrt(rolls * p * (1 - p)) + 3);
				}
			}),
			{ numRuns: 40 },
		);
	});

	it.each([
		["100d100", 100n ** 100n, 5050],
		["10000d2", 2n ** 10000n, 15000],
		["300d6-200d20+7", 6n ** 300n * 20n ** 200n, -1043],
		["20d100kh10+20d100kl10", 100n ** 40n, 1010],
	])("loses no way of %s", (dice, total, mean) => {
		const distribution = of(dice);
		expect(distribution.total).toBe(total);
		expect(distribution.mean()).toBe(mean);
	});

	it("keeps the chance of the rarest result", () => {
		expect(outcomesOf(of("100d100"), Infinity)[0].p).toBe(1e-200);
		expect(ratio(3n, 2n ** 1070n)).toBe(48 * Number.MIN_VALUE);
		expect(ratio(2n ** 5000n, 3n * 2n ** 5000n)).toBe(1 / 3);
	});

	it("bins the widest range at round numbers, without listing it", () => {
		const widest = of("7..2147483647");
		const bins = outcomesOf(widest, 50);
		expect(bins.slice(0, 2)).toMatchObject([
			{ value: 7, upTo: 49_999_999, ways: 49_999_993n },
			{ value: 50_000_000, upTo: 99_999_999 },
		]);
		expect(bins.reduce((sum, { ways }) => sum + ways, 0n)).toBe(widest.total);
		expect(widest.mean()).toBe(1073741827);
	});
});
