import type { DecimalMark } from "../cell-number.ts";
import { guarded } from "../formula-guard.ts";
import type { Cell, Rows, Separator } from "../sheet.ts";

export interface Dialect {
	readonly separator: Separator;
	readonly lineEnd: "\n" | "\r\n";
	readonly decimalMark: DecimalMark;
	/** Text that matches is put in quotes. */
	readonly quoted: RegExp;
}

export function joinCells(rows: Rows, dialect: Dialect): string {
	const { separator, lineEnd } = dialect;
	return rows
		.map((row) => row.map((cell) => written(cell, dialect)).join(separator) + lineEnd)
		.join("");
}

function written({ kind, text }: Cell, { decimalMark, quoted }: Dialect): string {
	if (kind === "number") return text.replace(".", decimalMark);
	const safe = guarded(text);
	return quoted.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
