/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";
import type { Place, Separator } from "../sheet.ts";

export interface Split {
	readonly rows: readonly (readonly string[])[];
	/** The first cell that opens a quote and leaves it unclear where the cell ends. */
	readonly badQuote?: Place;
}

const QUOTED = '"[^"]*(?:""[^"]*)*"';
/** `"Big" sword`: its quotes are words' own, and close before the cell does. */
const QUOTES_A_WORD = /^"[^"]+"[^"]+$/;
/** Parts nothing that people write. */
const NO_SEPARATOR = "\0";

/**
 * The one reader of cells in text: files, the grid's clipboard and the curve editor's. With ""
 * for a separator each line is one cell. A quote that does not enclose its cell is kept as text.
 */
export function splitCells(text: string, separator: Separator | ""): Split {
	const dialect = { delimiter: separator || NO_SEPARATOR, newline: "\n" } as const;
	const { tidy, doubtfulAt } = tidied(text, dialect.delimiter);
	const rows = Papa.parse(tidy.replace(/\n$/, ""), dialect).data;
	if (doubtfulAt === undefined) return { rows };
	const before = splitCells(`${text.slice(0, doubtfulAt)}_`, separator).rows;
	return { rows, badQuote: { row: before.length, column: before.at(-1)?.length ?? 1 } };
}

/** Papa takes one kind of line end, and lets a stray quote swallow the rows after it. */
function tidied(text: string, separator: string) {
	const inCell = `[^${separator}\\r\\n]`;
	const pattern = `(?<!${inCell})(?: *(${QUOTED}) *(?!${inCell})|("${inCell}*))|\\r\\n?`;
	let doubtfulAt: number | undefined;
	const tidy = text.replace(
		new RegExp(pattern, "g"),
		(_, quoted: string | undefined, stray: string | undefined, at: number) => {
			if (stray === undefined) return quoted ?? "\n";
			if (!QUOTES_A_WORD.test(stray)) doubtfulAt ??= at;
			return `"${stray.replaceAll('"', '""')}"`;
		},
	);
	return { tidy, doubtfulAt };
}
