import { isGuarded } from "../formula-guard.ts";
import { type Cell, EMPTY_CELL } from "../sheet.ts";

/** As Excel, Google Sheets and LibreOffice show a formula that failed. */
const FAILED =
	/^(?:#(?:REF!|DIV\/0!|N\/A|NAME\?|NULL!|NUM!|VALUE!|SPILL!|CALC!|ERROR!)|Err:5\d\d)$/;
/** Excel's way to keep the zeros of 007 in a CSV file: ="007". */
const TEXT_FORMULA = /^="([^"]*)"$/;

export function cellFromText(text: string): Cell {
	if (text === "") return EMPTY_CELL;
	if (isGuarded(text)) return { kind: "text", text: text.slice(1) };
	const kept = TEXT_FORMULA.exec(text)?.[1];
	if (kept !== undefined) return { kind: "text", text: kept };
	return { kind: FAILED.test(text) ? "error" : "untyped", text };
}
