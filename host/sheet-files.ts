import { readFile, stat } from "node:fs/promises";
import type { Result } from "../core/result.ts";
import { MOST_BYTES, TOO_MANY_BYTES } from "../core/sheets/limits.ts";
import { readSheets } from "../core/sheets/read-sheets.ts";
import type { Sheet } from "../core/sheets/sheet.ts";

/** Throws what the system says, if the file can't be opened. */
export async function readSheetFile(path: string): Promise<Result<Sheet[]>> {
	const { size } = await stat(path);
	return size > MOST_BYTES ? TOO_MANY_BYTES : readSheets(await readFile(path));
}
