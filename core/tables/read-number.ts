// Numbers as people and spreadsheets write them: 1,5 and 1 500 and 25%.
import { NumberText } from "../json/literal.ts";

export type DecimalMark = "." | ",";

export const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;

const SHAPE = /^([-+−–]?)\s?([\d.,'’\s]*[\d.])(?:[eE]([-+]?\d+))?$/;
const WHOLE_PART = /^(\d*|[1-9]\d{0,2}([.,'’\s])(\d{2,3}\2)*\d{3})$/;

/** The number that `text` is where decimals follow `mark`, if it is one. */
export function numberWith(mark: DecimalMark, text: string): NumberText | undefined {
	if (mark === "." && JSON_NUMBER.test(text)) return new NumberText(text);
	const [, sign = "", digits = "", exponent] = SHAPE.exec(text) ?? [];
	const [whole = "", fraction = "", ...more] = digits.split(mark);
	const isSound = more.length === 0 && WHOLE_PART.test(whole) && /^\d*$/.test(fraction);
	if (!isSound || whole + fraction === "") return undefined;
	const integer = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
	const minus = sign === "" || sign === "+" ? "" : "-";
	return new NumberText(
		minus + integer + (fraction && `.${fraction}`) + (exponent ? `e${exponent}` : ""),
	);
}

/** The mark that `text` must be using, where only one makes sense of it. */
export function markShownBy(text: string): DecimalMark | undefined {
	if (!/[.,]/.test(text)) return undefined;
	const number = withoutPercent(text.trim());
	const [point, comma] = [numberWith(".", number), numberWith(",", number)];
	if (point && comma) return undefined;
	return point ? "." : comma && ",";
}

export function withoutPercent(text: string): string {
	return text.endsWith("%") ? text.slice(0, -1).trimEnd() : text;
}

/** 7% is 0.07, where dividing would give 0.07000000000000001. */
export function hundredthOf(number: NumberText): NumberText {
	const [digits, power = "0"] = number.exactly().split("e");
	return new NumberText(String(Number(`${digits}e${Number(power) - 2}`)));
}

export function isWhole(number: NumberText): boolean {
	return !number.exactly().includes("e-");
}
