import type { DecimalMark } from "./cell-number.ts";
import { type Cell, EMPTY_CELL, type Rows } from "./sheet.ts";
import { cellFromText } from "./text/cells.ts";
import { joinCells } from "./text/join.ts";
import { splitCells } from "./text/split.ts";

/** A range as a spreadsheet copies it. Every row is as long as every other, and there is at least one cell. */
export function cellsFromClipboard(text: string): Cell[][] {
	const { rows } = splitCells(text, "\t");
	if (rows.length === 0) return [[EMPTY_CELL]];
	const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
	return rows.map((row) => Array.from({ length: width }, (_, i) => cellFromText(row[i] ?? "")));
}

/** A range as a spreadsheet takes it, which reads numbers by the user's own decimal mark. */
export function clipboardText(rows: Rows, decimalMark: DecimalMark = "."): string {
	return joinCells(rows, { separator: "\t", lineEnd: "\n", decimalMark, quoted: /[\t\r\n]|^ *"/ });
}
