import { type Refusal, refuse } from "../../../../core/result.ts";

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
	const lines = text.replace(/"[^"]*"/g, "_").match(/.*\S.*/g) ?? [];
	const sure = (["\t", ";"] as const).find(
		(separator) => lines.filter((line) => line.includes(separator)).length >= lines.length / 2,
	);
	return sure ? [sure] : [",", ""];
}

/** The rows that have anything in them, each as long as it was written. Quotes work as in CSV. */
export function rowsOf(text: string, separator: Separator): Cell[][] {
	const ends = `[${separator}\n]`;
	const field = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\n]*))(${ends}|$)`, "gy");
	const rows: Cell[][] = [];
	let row: Cell[] = [];
	let line = 1;
	for (const [whole, quoted, plain = "", end] of text.replace(/\r\n?/g, "\n").matchAll(field)) {
		row.push({
			text: narrowed(quoted?.replaceAll('""', '"') ?? plain).trim(),
			line,
			column: row.length + 1,
		});
		line += whole.split("\n").length - 1;
		if (end !== "\n" && end !== "") continue;
		if (row.some(isFilled)) rows.push(row);
		row = [];
	}
	return rows;
}

/** An East Asian keyboard types １２．５ for 12.5. */
function narrowed(text: string): string {
	return text.replace(/[！-～]+/g, (wide) => wide.normalize("NFKC"));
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
