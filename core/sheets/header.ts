import { isMeantAsNumber } from "./cell-number.ts";
import { type Cell, isBlank, type Rows } from "./sheet.ts";

/** How many filled rows may come above the header. */
const MOST_TITLE_ROWS = 50;

interface Candidate {
	readonly index: number;
	/** Each once, since a merged title is in every cell that it covers. */
	readonly texts: readonly string[];
}

/** The index of the row that has the most known headings; or, with none, of the first that is no title. */
export function headerIndex(
	rows: Rows,
	isKnown?: (heading: string) => boolean,
): number | undefined {
	const candidates = firstFilled(rows);
	const known = candidates.map(({ texts }) => (isKnown ? texts.filter(isKnown).length : 0));
	const mostKnown = Math.max(0, ...known);
	const best = candidates.filter((_, i) => known[i] === mostKnown);
	const header = best.find((row, i) => !isTitle(row, best.slice(i + 1), rows));
	return header?.index;
}

/** Trimmed, on one line, and without the unseen characters that come with pasted text. */
export function headingIn(cell: Cell | undefined): string {
	return (cell?.text ?? "")
		.replace(/[\u200B\uFEFF]/g, "")
		.replace(/\s*[\r\n]\s*/g, " ")
		.trim();
}

function firstFilled(rows: Rows): Candidate[] {
	const candidates: Candidate[] = [];
	for (const [index, row] of rows.entries()) {
		const texts = [...new Set(row.filter((cell) => !isBlank(cell)))].map(headingIn);
		if (texts.length > 0) candidates.push({ index, texts });
		if (candidates.length > MOST_TITLE_ROWS) break;
	}
	return candidates;
}

/** Far narrower than the rows below; or narrower than a row of words that it is set apart from, or that heads numbers. */
function isTitle({ index, texts }: Candidate, below: readonly Candidate[], rows: Rows): boolean {
	const wider = below.filter((row) => row.texts.length > texts.length);
	const isFarNarrower = wider.some((row) => row.texts.length >= texts.length * 2);
	if (isFarNarrower && wider.length * 2 >= below.length) return true;
	const [next, ...rest] = below;
	const headsNumbers = next && !hasNumber(next) && rest.length > 1 && rest.every(hasNumber);
	if (headsNumbers && next === wider[0]) return true;
	const isSetApart =
		/^(?:#|\/\/)|:$/.test(texts[0] ?? "") ||
		texts.some(isMeantAsNumber) ||
		(rows[index + 1] ?? []).every(isBlank);
	return isSetApart && wider.some((row) => !hasNumber(row));
}

function hasNumber({ texts }: Candidate): boolean {
	return texts.some(isMeantAsNumber);
}
