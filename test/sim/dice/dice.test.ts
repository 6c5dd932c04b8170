import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDice } from "../../../sim/dice/parse-dice.ts";
import { rollDice } from "../../../sim/dice/roll-dice.ts";
import { nextBelow, stream } from "../../../sim/shared/random.ts";
import { valueFrom } from "../loot/written.ts";

describe("reading dice", () => {
	it.each([
		[7, 7, 7],
		["-3", -3, -3],
		["3d6", 3, 18],
		["d20", 1, 20],
		[" 2D6 + 3 ", 5, 15],
		["4d6kh3", 3, 18],
		["2d20KL1", 1, 20],
		["1d8+2d4-1", 2, 15],
		["1d4-2d6", -11, 2],
		["5000..30000", 5000, 30000],
		["-2..2147483647", -2, 2147483647],
		["100d100+100d100", 200, 20000],
		["20d100kh1", 1, 100],
	])("takes %j as %d to %d", (dice, min, max) => {
		expect(valueFrom(parseDice(dice))).toMatchObject({ min, max });
	});

	it.each([
		["", "empty"],
		["3d", "Can't read '3d'"],
		["2d6 3", "Can't read '2d6 3'"],
		["2d6*2", "Can't read"],
		["1.5", "Can't read"],
		[1.5, "not a whole number"],
		["1d6+", "missing"],
		["1d6+-2", "missing"],
		["0d6", "at least one die"],
		["2d0", "at least one side"],
		["4d6kh0", "keep at least one"],
		["3d6kh4", "keeps more"],
		["9..3", "write 3..9"],
		["1..6+2", "alone"],
	])("says what is wrong with %j", (dice, words) => {
		const message = expect.stringContaining(words);
		expect(parseDice(dice)).toEqual({ ok: false, message, pastLimit: false });
	});

	it.each([
		"20001d1",
		"100d100+100d100-d2",
		"21d6kh3",
		"2d101kl1",
		"0..2147483648",
		"1000000000000001",
		`${"9".repeat(400)}d6`,
	])("says that %s is past a limit", (dice) => {
		expect(parseDice(dice)).toMatchObject({ ok: false, pastLimit: true });
	});

	it("answers any text with a message, or with dice that roll within their bounds", () => {
		const text = fc.string({ unit: fc.constantFrom(..."0123dd+-. ", "kh", "kl", "..") });
		fc.assert(
			fc.property(text, (dice) => {
				const read = parseDice(dice);
				if (!read.ok) return read.message.length > 0;
				const roll = rollDice(read.value, stream(1, dice));
				return Number.isInteger(roll) && read.value.min <= roll && roll <= read.value.max;
			}),
			{ numRuns: 2000 },
		);
	});
});

describe("rolling dice", () => {
	it("draws once for each die, from left to right", () => {
		const [random, twin] = [stream(5), stream(5)];
		const die = (sides) => 1 + nextBelow(twin, sides);
		const [first, ...four] = [8, 6, 6, 6, 6].map(die);
		const kept = four.reduce((sum, face) => sum + face) - Math.min(...four);
		expect(rollDice(valueFrom(parseDice("d8+2-4d6kh3")), random)).toBe(first + 2 - kept);
		expect(random).toEqual(twin);
	});

	it("draws nothing for a plain number", () => {
		const random = stream(5);
		expect(rollDice(valueFrom(parseDice(4)), random)).toBe(4);
		expect(random).toEqual(stream(5));
	});
});
