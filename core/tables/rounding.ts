// A spreadsheet keeps 15 digits of a number, and its sums leave noise in the 17th.
import { isList, isSameLiteral, type Literal, NumberText, propertiesOf } from "../json/literal.ts";
import { printJson } from "../json/print.ts";

const KEPT_DIGITS = 15;
const SHORT = /^-?[\d.]{1,15}$/;
/** Noise is a long run of zeros or nines: without it the number is at most this long. */
const LONGEST_TIDY = 12;

export function asNumberText(value: Literal | undefined): NumberText | undefined {
	if (value instanceof NumberText) return value;
	return typeof value === "number" ? new NumberText(printJson(value)) : undefined;
}

/** Whether `read` is `known`, or what a spreadsheet would make of it. */
export function isRoundingOf(read: NumberText, known: NumberText): boolean {
	const [a, b] = [Number(read.text), Number(known.text)];
	if (SHORT.test(read.text) && SHORT.test(known.text)) return a === b;
	if (read.exactly() === known.exactly()) return true;
	const digits = digitsOf(read);
	// All the digits of a long whole number were typed, and meant.
	if (digits > KEPT_DIGITS) return !isWholeText(read) && agree(a, b, KEPT_DIGITS);
	if (agree(a, b, KEPT_DIGITS) || read.exactly() === cutShort(known).exactly()) return true;
	// Excel saves a CSV file's long numbers as it shows them: 1.23457E+11.
	const shown = /^-?\d(?:\.(\d{2,}))e\+?[1-9]\d$/i.exec(read.text)?.[1];
	return shown !== undefined && agree(a, b, shown.length + 1);
}

/** 0.30000000000000004 is 0.3, and 2.50E+01 is 25. */
export function withoutNoise(number: NumberText): NumberText {
	const { text } = number;
	if (isWholeText(number) || (text.length <= KEPT_DIGITS && !/e/i.test(text))) return number;
	const rounded = Number(Number(text).toPrecision(KEPT_DIGITS));
	if (!Number.isFinite(rounded)) return number;
	const tidy = new NumberText(String(rounded));
	const isNoisy = digitsOf(number) > KEPT_DIGITS && digitsOf(tidy) <= LONGEST_TIDY;
	return isNoisy || (/e/i.test(text) && tidy.exactly() === number.exactly()) ? tidy : number;
}

/** `read`, with each number that is only a rounding of the one in `known` put back. */
export function unrounded(read: Literal, known: Literal | undefined): Literal {
	if (isList(read))
		return read.map((item, i) => unrounded(item, isList(known) ? known[i] : undefined));
	const [properties, others] = [propertiesOf(read), propertiesOf(known)];
	if (properties)
		return new Map([...properties].map(([k, v]) => [k, unrounded(v, others?.get(k))]));
	const [number, original] = [asNumberText(read), asNumberText(known)];
	return number && original && isRoundingOf(number, original) ? original : read;
}

export function isSameValue(read: Literal | undefined, known: Literal | undefined): boolean {
	const [number, original] = [asNumberText(read), asNumberText(known)];
	if (number && original) return isRoundingOf(number, original);
	return isSameLiteral(read === undefined ? read : unrounded(read, known), known);
}

export function digitsOf(number: NumberText): number {
	return number.exactly().replace(/^-|e.*/g, "").length;
}

function agree(a: number, b: number, digits: number): boolean {
	return Number.isFinite(a) && a.toPrecision(digits) === b.toPrecision(digits);
}

function isWholeText({ text }: NumberText): boolean {
	return /^-?\d+$/.test(text);
}

/** Excel drops the digits past the 15th, where LibreOffice rounds. */
function cutShort(number: NumberText): NumberText {
	const [, sign = "", digits = "0", power = "0"] = /^(-?)(\d+)e(.*)$/.exec(number.exactly()) ?? [];
	const dropped = Math.max(0, digits.length - KEPT_DIGITS);
	return new NumberText(`${sign}${digits.slice(0, KEPT_DIGITS)}e${Number(power) + dropped}`);
}
