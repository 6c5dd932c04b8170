import { succeed } from "../../result.ts";
import { MOST_CELLS, TOO_MANY_CELLS } from "../limits.ts";
import {
	type Place,
	placeInWords,
	type Read,
	type Separator,
	type Sheet,
	unreadableAt,
} from "../sheet.ts";
import { cellFromText } from "./cells.ts";
import { declaredSeparator, separatorOf } from "./separator.ts";
import { type Split, splitCells } from "./split.ts";

/** With no quote before it, the fence is not inside a cell. It opens on the first line, or after a sentence. */
const FENCED = /^((?:[^"]{0,500}:\s*\n)?```\w*)(\r?\n.*?)(?:(?<=\n)``` *(?:\r?\n.*)?)?$/s;

export function readCsv(whole: string): Read<Sheet> {
	const text = unwrapped(whole);
	const { separator, rest } = declaredSeparator(text) ?? {
		separator: separatorOf(text),
		rest: text,
	};
	if (hasTooManyCells(rest, separator)) return TOO_MANY_CELLS;
	const { rows, badQuote } = splitCells(rest, separator);
	if (badQuote) {
		return unreadableAt(
			badQuote,
			`${placeInWords(badQuote)}: this cell opens a quote that does not close where the cell ends. Close it, and write each quote inside it twice ("").`,
		);
	}
	const nul = rest.includes("\0") ? firstNul(rows) : undefined;
	if (nul) {
		return unreadableAt(
			nul,
			`${placeInWords(nul)}: this cell holds a NUL character, which no text does. Take it out.`,
		);
	}
	if (endsMidRow(rest, rows)) {
		return unreadableAt(
			{ row: rows.length, column: 1 },
			`Row ${rows.length}: the file ends in the middle of this row, so it may be cut short. If it is whole, end it with a line break.`,
		);
	}
	return succeed({ name: "", separator, rows: rows.map((row) => row.map(cellFromText)) });
}

/** Without the Ctrl+Z that ends a DOS file, or what surrounds a table that was copied from Markdown. */
function unwrapped(text: string): string {
	if (text.endsWith("\x1a")) return text.slice(0, -1);
	const [, before, table] = FENCED.exec(text) ?? [];
	// Its lines stay, emptied, so that rows keep their numbers.
	return before === undefined ? text : before.replace(/[^\r\n]+/g, "") + table;
}

function firstNul(rows: Split["rows"]): Place | undefined {
	const hasNul = (text: string) => text.includes("\0");
	const above = rows.findIndex((row) => row.some(hasNul));
	const left = rows[above]?.findIndex(hasNul);
	return left === undefined ? undefined : { row: above + 1, column: left + 1 };
}

/** The cells that it lost would pass for empty ones, and remove values. */
function endsMidRow(text: string, rows: Split["rows"]): boolean {
	const [last, ...before] = rows.slice(-4).reverse();
	const isShort = last && before.length > 0 && before.every((row) => row.length > last.length);
	return Boolean(isShort) && !/[\r\n]/.test(text.slice(text.trimEnd().length));
}

/** Counted before any is made. */
function hasTooManyCells(text: string, separator: Separator): boolean {
	if (text.length <= MOST_CELLS) return false;
	const ends = new RegExp(`(?:"[^"]*")?(?:[${separator}\\n]|\\r\\n?)`, "g");
	let count = 0;
	while (count <= MOST_CELLS && ends.test(text)) count++;
	return count > MOST_CELLS;
}
