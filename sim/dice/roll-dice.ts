import { nextBelow, type Random } from "../shared/random.ts";
import type { DiceTerm, ParsedDice } from "./dice.ts";

/** Terms roll from left to right, one draw a die. A range is one draw, and a plain number none. */
export function rollDice(dice: ParsedDice, random: Random): number {
	if (dice.kind === "range") return dice.min + nextBelow(random, dice.max - dice.min + 1);
	let total = dice.constant;
	for (const term of dice.terms) {
		total += term.sign * (term.kept < term.count ? rollAndKeep : rollAll)(term, random);
	}
	return total;
}

function rollAll({ count, sides }: DiceTerm, random: Random): number {
	let total = count;
	for (let die = 0; die < count; die++) total += nextBelow(random, sides);
	return total;
}

function rollAndKeep({ count, sides, kept, keep }: DiceTerm, random: Random): number {
	// Sorted as they land: for so few dice, that is several times as fast as `sort`.
	const rising: number[] = [];
	for (let die = 0; die < count; die++) {
		const face = 1 + nextBelow(random, sides);
		let place = die;
		for (; place > 0; place--) {
			const below = rising[place - 1] ?? 0;
			if (below <= face) break;
			rising[place] = below;
		}
		rising[place] = face;
	}
	const first = keep === "highest" ? count - kept : 0;
	let total = 0;
	for (let die = first; die < first + kept; die++) total += rising[die] ?? 0;
	return total;
}
