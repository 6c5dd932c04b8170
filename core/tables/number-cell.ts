import type { NumberText } from "../json/literal.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { shown } from "../schema/words.ts";
import type { Column } from "./column.ts";
import {
	type DecimalMark,
	hundredthOf,
	isWhole,
	numberWith,
	withoutPercent,
} from "./read-number.ts";

/** What is known of how a table writes numbers. */
export interface NumberStyle {
	/** The mark that its other numbers use. */
	readonly decimalMark?: DecimalMark | undefined;
	/** It has the look of a table with decimal commas: semicolons between its cells, say. */
	readonly mayUseCommas?: boolean;
}

/** Undefined where `text` is nothing like a number. */
export function numberOfCell(
	column: Column,
	text: string,
	style: NumberStyle,
): Result<NumberText> | undefined {
	const digits = withoutPercent(text);
	const number = readEitherWay(digits, style, !column.types.includes("number"));
	if (!number?.ok) return number;
	return digits === text ? number : percentage(column, text, number.value);
}

function readEitherWay(
	text: string,
	{ decimalMark, mayUseCommas }: NumberStyle,
	mustBeWhole: boolean,
): Result<NumberText> | undefined {
	const point = numberWith(".", text);
	if (point && !/[.,]/.test(text)) return succeed(point);
	const comma = numberWith(",", text);
	if (!point || !comma) {
		const only = point ?? comma;
		return only && succeed(only);
	}
	if (decimalMark) return succeed(decimalMark === "." ? point : comma);
	const hasComma = text.includes(",");
	if (!hasComma && !mayUseCommas) return succeed(point);
	const [decimal, thousands] = hasComma ? [comma, point] : [point, comma];
	if (mustBeWhole && !(hasComma && mayUseCommas && isWhole(decimal))) return succeed(thousands);
	if (hasComma && mayUseCommas && !mustBeWhole) return succeed(decimal);
	const mark = hasComma ? "comma" : "point";
	return refuse(
		`${shown(text)} could be ${thousands.text} or ${Number(decimal.text)}: its ${mark} may separate thousands or mark decimals. Write it without thousands separators.`,
	);
}

/** As in a spreadsheet, 25% is 0.25, unless the field itself counts in percent. */
function percentage(
	{ field, types }: Column,
	text: string,
	number: NumberText,
): Result<NumberText> {
	if (/^(%|per ?cent)/i.test(field.unit ?? "")) return succeed(number);
	const fraction = hundredthOf(number);
	const mayCountPercent =
		!types.includes("number") || (field.kind === "number" && field.maximum === 100);
	if (!mayCountPercent || fraction.text === "0") return succeed(fraction);
	return refuse(
		`The percentage ${shown(text)} could be ${number.text} or ${fraction.text} here. Write it as a plain number.`,
	);
}
