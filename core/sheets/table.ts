import { type Refusal, refuse, type Success, succeed } from "../result.ts";
import { headerIndex, headingIn } from "./header.ts";
import { type Cell, EMPTY_CELL, isBlank, type Place, type Sheet } from "./sheet.ts";

/** Rows and columns count from 1, as the spreadsheet shows them. */
export interface Table {
	readonly headerRow: number;
	readonly headings: readonly Heading[];
	readonly rows: readonly TableRow[];
	/** The first filled cell of each column that has no heading. */
	readonly unheaded: readonly Place[];
}

export interface Heading {
	readonly text: string;
	readonly column: number;
}

export interface TableRow {
	readonly row: number;
	/** One for each heading. */
	readonly cells: readonly Cell[];
}

/** The message leaves it to `cell` to say where. */
interface NoTable extends Refusal {
	readonly cell?: Place;
}

/** The table in a sheet, without titles, empty rows and columns, banners and repeats of the header. */
export function tableIn(
	sheet: Sheet,
	isKnown?: (heading: string) => boolean,
): Success<Table> | NoTable {
	const top = headerIndex(sheet.rows, isKnown);
	const header = top === undefined ? undefined : sheet.rows[top];
	if (top === undefined || !header) return refuse("The sheet is empty.");
	const headings = header
		.map((cell, left) => ({ text: headingIn(cell), column: left + 1 }))
		.filter(({ text }) => text !== "");
	const headed = new Set(headings.map(({ column }) => column));
	const unheaded = new Map<number, Place>();
	const rows: TableRow[] = [];
	for (let row = top + 2; row <= sheet.rows.length; row++) {
		const all = sheet.rows[row - 1] ?? [];
		if (all.every(isBlank)) continue;
		for (let column = 1; column <= all.length; column++) {
			if (headed.has(column) || unheaded.has(column) || isBlank(all[column - 1])) continue;
			if (sheet.separator && column > header.length)
				return overrun({ row, column }, sheet.separator);
			unheaded.set(column, { row, column });
		}
		const cells = headings.map(({ column }) => all[column - 1] ?? EMPTY_CELL);
		if (!cells.every(isBlank) && !isDecoration(cells, headings)) rows.push({ row, cells });
	}
	return succeed({ headerRow: top + 1, headings, rows, unheaded: [...unheaded.values()] });
}

/** The header again, or one merged cell across the table. */
function isDecoration(cells: readonly Cell[], headings: readonly Heading[]): boolean {
	if (cells.length < 2) return false;
	return (
		cells.every((cell) => cell === cells[0]) ||
		cells.every((cell, i) => headingIn(cell) === headings[i]?.text)
	);
}

/** A separator inside a cell has pushed the rest of its row into the wrong columns. */
function overrun(cell: Place, separator: string): NoTable {
	const name = separator === "\t" ? "a tab" : `'${separator}'`;
	const message = `This row has more cells than the header. Put quotes round a cell that holds ${name}, or give the column a heading.`;
	return { ...refuse(message), cell };
}
