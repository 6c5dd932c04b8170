import type { Cell, Sheet } from "./sheet.ts";
import { decodeStrictly, decodeWestern, GARBLED_MARK } from "./text/decode.ts";

/**
 * A program that ignores a CSV file's byte-order mark reads it as Windows-1252, and saves Ã© for
 * é. The mark, garbled likewise in the first cell, shows for certain that this has happened.
 */
export function ungarbled(sheet: Sheet): Sheet {
	if (!sheet.rows[0]?.[0]?.text.startsWith(GARBLED_MARK)) return sheet;
	const characters = decodeWestern(Uint8Array.from({ length: 256 }, (_, byte) => byte));
	const mended = (cell: Cell): Cell => {
		if (!/\P{ASCII}/u.test(cell.text)) return cell;
		const bytes = [...cell.text].map((character) => characters.indexOf(character));
		// What does not decode was typed since.
		const text = bytes.includes(-1) ? undefined : decodeStrictly(Uint8Array.from(bytes), "utf-8");
		return text === undefined ? cell : { kind: cell.kind, text };
	};
	return { ...sheet, rows: sheet.rows.map((row) => row.map(mended)) };
}
