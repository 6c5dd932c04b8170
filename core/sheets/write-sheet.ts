import { type Result, succeed } from "../result.ts";
import type { SheetFormat } from "./format.ts";
import type { Sheet } from "./sheet.ts";
import { joinCells } from "./text/join.ts";
import { writeXlsx } from "./xlsx/write-xlsx.ts";

/** Without it, Excel takes UTF-8 for the machine's old encoding and garbles every accent. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Whatever any reader might take for a separator, and what it might trim or take for a number. */
const QUOTED = /[",;|\t\r\n]|^[\s\d]|\s$|^sep=/i;

/** The first row is the header. The same sheet always gives the same bytes. */
export function writeSheet(sheet: Sheet, format: SheetFormat): Result<Uint8Array<ArrayBuffer>> {
	if (format === "xlsx") return writeXlsx(sheet);
	const separator = format === "csv" ? "," : "\t";
	const text = joinCells(sheet.rows, {
		separator,
		lineEnd: "\r\n",
		decimalMark: ".",
		quoted: QUOTED,
	});
	return succeed(new TextEncoder().encode(BYTE_ORDER_MARK + text));
}
