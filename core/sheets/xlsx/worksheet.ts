import { guarded, isGuarded } from "../formula-guard.ts";
import { type Cell, columnLetters, type Rows } from "../sheet.ts";
import { MAIN_NAMESPACE, STYLE, type Worksheet } from "./workbook-parts.ts";
import { escaped } from "./xml.ts";

/** In characters. */
const NARROWEST = 8;
const WIDEST = 50;
const MOST_DIGITS = 15;

const FROZEN_HEADER =
	'<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

export function worksheetXml(rows: Rows): Worksheet {
	const texts = new Map<string, number>();
	const contentOf = (cell: Cell, style: number): string => {
		if (cell.kind === "boolean") return ` t="b"><v>${cell.text === "true" ? 1 : 0}</v>`;
		if (cell.kind === "number" && survivesExcel(cell.text)) return `><v>${cell.text}</v>`;
		// A text cell never runs. Only what looks guarded needs a guard, to be read back as it is.
		const text = isGuarded(cell.text) ? guarded(cell.text) : cell.text;
		const index = texts.get(text) ?? texts.size;
		texts.set(text, index);
		return ` s="${style}" t="s"><v>${index}</v>`;
	};
	const body = rows.map((row, above) => {
		const style = above === 0 ? STYLE.heading : STYLE.text;
		const cells = row.map((cell, left) =>
			cell.text === ""
				? ""
				: `<c r="${columnLetters(left + 1)}${above + 1}"${contentOf(cell, style)}</c>`,
		);
		return `<row r="${above + 1}">${cells.join("")}</row>`;
	});
	const items = [...texts.keys()].map(
		(text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`,
	);
	return {
		cells: `<worksheet ${MAIN_NAMESPACE}>${FROZEN_HEADER}${columnsXml(rows)}<sheetData>${body.join("")}</sheetData></worksheet>`,
		texts: `<sst ${MAIN_NAMESPACE}>${items.join("")}</sst>`,
	};
}

/** A spreadsheet keeps 15 digits, and no number much past 1e300. */
function survivesExcel(number: string): boolean {
	const digits = number.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");
	const size = Math.abs(Number(number));
	return digits === "" || (digits.length <= MOST_DIGITS && size > 1e-300 && size < 1e300);
}

/** A column of text is formatted as such to its foot, so that 007 stays 007 in a new row too. */
function columnsXml([header = [], ...body]: Rows): string {
	const columns = header.map((heading, left) => {
		const filled = body.flatMap((row) => (row[left]?.text ? [row[left]] : []));
		const longest = filled.reduce(
			(most, { text }) => Math.max(most, text.length),
			heading.text.length,
		);
		const width = Math.min(WIDEST, Math.max(NARROWEST, longest + 3));
		const isText = filled.length > 0 && filled.every(({ kind }) => kind === "text");
		const style = isText ? STYLE.text : STYLE.general;
		return `<col min="${left + 1}" max="${left + 1}" width="${width}" style="${style}" customWidth="1"/>`;
	});
	return columns.length > 0 ? `<cols>${columns.join("")}</cols>` : "";
}
