// A spreadsheet that opens a CSV file takes `007` for 7, `1-2` for a date and `true` for TRUE.
import { NumberText } from "../../json/literal.ts";
import { numberTextIn } from "../../sheets/cell-number.ts";
import type { Cell } from "../../sheets/sheet.ts";
import { isRoundingOf } from "../rounding.ts";

export const KEEP_AS_TEXT =
	"Format the column as Text and type it again, or work in an .xlsx export, which keeps text as text.";

/** Written by a spreadsheet, which pads no whole number and ends no fraction with a zero. */
const SAVED_NUMBER = /^-?(0|[1-9]\d*)([.,]\d*[1-9])?$|^-?\d([.,]\d+)?E[-+]\d+$|^-?\d+[.,]00%$/;
const SAVED_DATE =
	/^(\d{1,2}[-. ]+\p{L}{3,4}\.?([- ]\d{2,4})?|\p{L}{3,4}\.?[- ]\d{2}|\d{1,2}([/.-])\d{1,2}\3\d{2,4}|\d{4}[/-]\d\d[/-]\d\d|\d{1,2}:\d\d:\d\d( [AP]M)?)( \d{1,2}:\d\d.*)?$/u;
const TAKEN_FOR_DATE =
	/^(\d{1,4}[-/]\d{1,2}([-/]\d{1,4})?([T ]\d.*)?|\d{1,2}\.\d{1,2}\.\d{1,4}|\d+:\d\d?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[- ]?\d{1,2})$/i;

/** Whether the cell is the text `known`, turned into a number, a truth value or the same date spelt otherwise. */
export function isRecastOf({ kind, text }: Cell, known: string): boolean {
	if (kind === "text" || text === known) return false;
	if (kind === "boolean" || /^(TRUE|FALSE)$/.test(text))
		return text.toLowerCase() === known.trim().toLowerCase();
	if (isSameDate(text, known)) return true;
	if (kind !== "number" && !SAVED_NUMBER.test(text)) return false;
	const [read, original] = [numberOf(text.replace(",", ".")), numberOf(known)];
	return read !== undefined && original !== undefined && isRoundingOf(read, original);
}

/** Whether the cell is a date or a time where the text `known` was, and so can't be trusted. */
export function isDateFor({ kind, text }: Cell, known: string): boolean {
	if (kind === "date") return true;
	const layout = (date: string) => date.replace(/\d+/g, "0");
	return (
		kind === "untyped" &&
		SAVED_DATE.test(text) &&
		mayPassForDate(known) &&
		layout(text) !== layout(known)
	);
}

export function mayPassForDate(text: string): boolean {
	return TAKEN_FOR_DATE.test(text);
}

/** The same for a text and for all that it may be recast as. Different texts may share one. */
export function likenessOf(text: string): string {
	const number = numberOf(text);
	if (!number) return text.normalize().toLowerCase();
	const value = Number(number.text);
	return Math.abs(value) < 1e15 ? String(value) : value.toPrecision(14);
}

/** A long number that has lost its last digits: 1.23457E+11. */
export function isAbridged({ kind, text }: Cell): boolean {
	if (kind === "number") return Math.abs(Number(text)) >= 1e15;
	return kind === "untyped" && /^\d([.,]\d+)?E\+[1-9]\d$/.test(text);
}

/** With the day and the month in either order, since the file doesn't say. */
function isSameDate(text: string, known: string): boolean {
	const [year, month, day] = /^(\d{4})-0?(\d\d?)-0?(\d\d?)$/.exec(known)?.slice(1) ?? [];
	if (year === undefined) return false;
	const spellings = [
		`${day}/${month}/${year}`,
		`${month}/${day}/${year}`,
		`${year}/${month}/${day}`,
	];
	return spellings.includes(text.replace(/[-.]/g, "/").replace(/\b0/g, ""));
}

function numberOf(text: string): NumberText | undefined {
	const written = numberTextIn(text, ".");
	return written === undefined ? undefined : new NumberText(written);
}
