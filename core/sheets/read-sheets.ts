import { refuse, succeed } from "../result.ts";
import { foreignBytes, foreignText } from "./foreign.ts";
import { ungarbled } from "./garbled.ts";
import { MOST_BYTES, TOO_MANY_BYTES } from "./limits.ts";
import { isBlank, type Read, type Sheet } from "./sheet.ts";
import { decodeText } from "./text/decode.ts";
import { readCsv } from "./text/read-csv.ts";
import { readXlsx } from "./xlsx/read-xlsx.ts";

/**
 * A file's sheets, at least one, without those that are hidden or empty. Its kind is told by its
 * bytes, since its name is so often wrong.
 */
export async function readSheets(bytes: Uint8Array): Promise<Read<Sheet[]>> {
	if (bytes.length > MOST_BYTES) return TOO_MANY_BYTES;
	const read = isZip(bytes) ? await readXlsx(bytes) : readText(bytes);
	if (!read.ok) return read;
	const filled = read.value.filter(({ rows }) => !rows.every((row) => row.every(isBlank)));
	return filled.length > 0
		? succeed(filled.map(ungarbled))
		: refuse("The file is empty: no cell has anything in it.");
}

function isZip([p, k, third = 0xff]: Uint8Array): boolean {
	return p === 0x50 && k === 0x4b && third < 8;
}

function readText(bytes: Uint8Array): Read<Sheet[]> {
	const text = foreignBytes(bytes) ?? decodeText(bytes);
	if (!text.ok) return text;
	const sheet = foreignText(text.value) ?? readCsv(text.value);
	return sheet.ok ? succeed([sheet.value]) : sheet;
}
