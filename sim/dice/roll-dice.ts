import { nextBelow, type Random } from "../shared/random.ts";
import type { DiceTerm, ParsedDice } from "./dice.ts";

/** The faces of the term being rolled, lowest first. Reused, so that a roll allocates nothing. */
const rising: number[] = [];

/** Terms roll from left to right, one draw a die. A range is one draw, and a plain number none. */
export function rollDice(dice: ParsedDice, random: Random): number {
	if (dice.kind === "range") return dice.min + nextBelow(random, dice.max - dice.min + 1);
	let total = dice.constant;
	for (const term of dice.terms) {
		total +=
			term.sign * (term.kept < term.count ? rollAndKeep(term, random) : rollAll(term, random));
	}
	return total;
}

function rollAll({ count, sides }: DiceTerm, random: Random): number {
	let total = count;
	for (let die = 0; die < count; die++) total += nextBelow(random, sides);
	return total;
}

function rollAndKeep({ count, sides, kept, keep }: DiceTerm, random: Random): number {
	// Kept in order as they land. For so few dice, that is several times as fast as `sort`.
	for (let die = 0; die < count; die++) {
		let face = 1 + nextBelow(random, sides);
		for (let place = 0; place < die; place++) {
			const there = rising[place] ?? 0;
			// All ones if `face` is the lower. A branch on luck is mispredicted half the time.
			const swap = ((face - there) >> 31) & (face ^ there);
			rising[place] = there ^ swap;
			face ^= swap;
		}
		rising[die] = face;
	}
	const first = keep === "highest" ? count - kept : 0;
	let total = 0;
	for (let die = first; die < first + kept; die++) total += rising[die] ?? 0;
	return total;
}
