import { type Refusal, refuse } from "../../../../core/result.ts";
import { narrowed } from "../../../../core/sheets/cell-number.ts";
import { unquotedLines } from "../../../../core/sheets/text/separator.ts";
import { splitCells } from "../../../../core/sheets/text/split.ts";

/** `line` and `column` count from 1, in the text as it was pasted. */
export interface Cell {
	readonly text: string;
	readonly line: number;
	readonly column: number;
}

/** Every row is as long as every other. */
export type Grid = readonly (readonly Cell[])[];

/** With "", each line is one cell. */
export type Separator = "\t" | ";" | "," | "";

export interface CellFault extends Refusal {
	readonly cell: Cell;
}

export function faultAt(cell: Cell, message: string): CellFault {
	return { ...refuse(`${placeOf(cell)}: ${message}`), cell };
}

export function placeOf({ line, column }: Cell): string {
	return column === 1 ? `Line ${line}` : `Line ${line}, column ${column}`;
}

/** Tabs and semicolons are never part of a number. A comma may be, so it gives two to try. */
export function separatorsOf(text: string): Separator[] {
	const lines = unquotedLines(text);
	const sure = (["\t", ";"] as const).find(
		(separator) => lines.filter((line) => line.includes(separator)).length >= lines.length / 2,
	);
	return sure ? [sure] : [",", ""];
}

/** The rows that have anything in them, each as long as it was written. */
export function rowsOf(text: string, separator: Separator): Cell[][] {
	let next = 1;
	const rows = splitCells(text, separator).rows.map((row) => {
		const cells = row.map((written, i) => {
			const line = next;
			next += written.match(/\r\n?|\n/g)?.length ?? 0;
			return { text: narrowed(written).trim(), line, column: i + 1 };
		});
		next++;
		return cells;
	});
	return rows.filter((row) => row.some(isFilled));
}

/** Without the columns that are empty and unheaded, and with empty cells where a row stops short. */
export function gridOf(rows: readonly (readonly Cell[])[], headings: readonly Cell[]): Grid {
	const used = new Set([...headings, ...rows.flat()].filter(isFilled).map(({ column }) => column));
	const columns = [...used].sort((a, b) => a - b);
	return rows.map((row) =>
		columns.map((column) => row[column - 1] ?? { text: "", line: row[0]?.line ?? 1, column }),
	);
}

export function transposed(grid: Grid): Grid {
	return (grid[0] ?? []).map((_, i) => grid.flatMap((row) => row[i] ?? []));
}

export function isFilled({ text }: Cell): boolean {
	return text !== "";
}
