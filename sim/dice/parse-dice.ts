import type { Dice } from "../generated/content.ts";
import type { DiceTerm, ParsedDice } from "./dice.ts";

/** Of count × sides, summed over the terms. It bounds the work of finding exact odds. */
const MAX_FACES = 20_000;
const MAX_KEEP_DICE = 20;
const MAX_KEEP_SIDES = 100;
const MAX_RANGE_END = 0x7fff_ffff;
/** Keeps every result, and every sum on the way to it, an exact integer. */
const MAX_CONSTANT = 1e15;

const RANGE = /^(-?\d+)\s*\.\.\s*(-?\d+)$/;
const TERM = /^(\d*)d(\d+)(?:k([hl])(\d+))?$/i;
const EXAMPLES = "Write a whole number, dice such as 2d6+3 or 4d6kh3, or a range such as 10..50.";

export type DiceReading = { readonly ok: true; readonly value: ParsedDice } | BadDice;

export interface BadDice {
	readonly ok: false;
	readonly message: string;
	/** They are dice, but more than Muster takes. */
	readonly pastLimit: boolean;
}

export function parseDice(dice: Dice): DiceReading {
	if (typeof dice === "number") {
		return Number.isInteger(dice) ? sumOf([], [dice]) : malformed(`${dice} is not a whole number.`);
	}
	const text = dice.trim();
	const range = RANGE.exec(text);
	if (range) return rangeOf(Number(range[1]), Number(range[2]));
	if (text.includes("..")) {
		return malformed(`A range is two whole numbers alone, such as 10..50, not ${quoted(text)}.`);
	}
	return text === "" ? malformed(`The dice are empty. ${EXAMPLES}`) : parseSum(text);
}

function rangeOf(min: number, max: number): DiceReading {
	if (Math.max(Math.abs(min), Math.abs(max)) > MAX_RANGE_END) {
		return pastLimit("The ends of a range must lie within ±2,147,483,647.");
	}
	if (min > max) return malformed(`A range runs from low to high: write ${max}..${min}.`);
	return { ok: true, value: { kind: "range", min: min + 0, max: max + 0 } };
}

function parseSum(text: string): DiceReading {
	const terms: DiceTerm[] = [];
	const constants: number[] = [];
	const signed = text.startsWith("-") ? text : `+${text}`;
	for (const part of signed.split(/(?=[+-])/)) {
		const sign = part.startsWith("-") ? -1 : 1;
		const body = part.slice(1).trim();
		if (body === "") return malformed(`A term is missing beside a + or - in ${quoted(text)}.`);
		if (/^\d+$/.test(body)) {
			constants.push(sign * Number(body));
			continue;
		}
		const term = parseTerm(body, sign);
		if ("message" in term) return term;
		terms.push(term);
	}
	return sumOf(terms, constants);
}

function parseTerm(text: string, sign: 1 | -1): DiceTerm | BadDice {
	const match = TERM.exec(text);
	if (!match) return malformed(`Can't read ${quoted(text)} as dice. ${EXAMPLES}`);
	const [, countText, sidesText, end, keptText] = match;
	const count = Number(countText || 1);
	const sides = Number(sidesText);
	const kept = Number(keptText ?? count);
	if (count === 0) return malformed(`${quoted(text)} must roll at least one die.`);
	if (sides === 0) return malformed(`The dice in ${quoted(text)} need at least one side.`);
	if (kept === 0) return malformed(`${quoted(text)} must keep at least one die.`);
	if (kept > count) return malformed(`${quoted(text)} keeps more dice than it rolls.`);
	if (end && (count > MAX_KEEP_DICE || sides > MAX_KEEP_SIDES)) {
		return pastLimit(
			`${quoted(text)} is past the limit for keeping dice: ${MAX_KEEP_DICE} dice of ${MAX_KEEP_SIDES} sides.`,
		);
	}
	return { sign, count, sides, kept, keep: end?.toLowerCase() === "l" ? "lowest" : "highest" };
}

function sumOf(terms: readonly DiceTerm[], constants: readonly number[]): DiceReading {
	if (terms.reduce((faces, term) => faces + term.count * term.sides, 0) > MAX_FACES) {
		return pastLimit(
			"These dice are past the limit: dice × sides may add up to 20,000. For large amounts, write a range such as 5000..30000.",
		);
	}
	if (constants.reduce((size, constant) => size + Math.abs(constant), 0) > MAX_CONSTANT) {
		return pastLimit("The whole numbers in these dice are past the limit of 10^15.");
	}
	const constant = constants.reduce((sum, value) => sum + value, 0);
	let min = constant;
	let max = constant;
	for (const { sign, kept, sides } of terms) {
		min += sign > 0 ? kept : -kept * sides;
		max += sign > 0 ? kept * sides : -kept;
	}
	return { ok: true, value: { kind: "sum", terms, constant, min, max } };
}

function quoted(text: string): string {
	return `'${text.length > 40 ? `${text.slice(0, 40)}…` : text}'`;
}

function malformed(message: string): BadDice {
	return { ok: false, message, pastLimit: false };
}

function pastLimit(message: string): BadDice {
	return { ok: false, message, pastLimit: true };
}
