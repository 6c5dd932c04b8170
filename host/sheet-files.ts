import { readFile, stat } from "node:fs/promises";
import { MOST_BYTES, TOO_MANY_BYTES } from "../core/sheets/limits.ts";
import { readSheets } from "../core/sheets/read-sheets.ts";
import type { Read, Sheet } from "../core/sheets/sheet.ts";

/** Throws what the system says, if the file can't be opened. */
export async function readSheetFile(path: string): Promise<Read<Sheet[]>> {
	const { size } = await stat(path);
	return size > MOST_BYTES ? TOO_MANY_BYTES : readSheets(await readFile(path));
}
