import type { Success } from "../../../../core/result.ts";
import { isMeantAsNumber } from "../../../../core/sheets/cell-number.ts";
import {
	type Cell,
	type CellFault,
	faultAt,
	type Grid,
	gridOf,
	isFilled,
	rowsOf,
	type Separator,
	transposed,
} from "./cells.ts";

/** One way to find points in the text: for each, a cell of its value, or of its x and its value. */
export interface Layout {
	readonly name: string;
	readonly separator: Separator;
	readonly headings: readonly Cell[];
	readonly points: Grid;
}

type Outcome = Success<Layout> | CellFault;

/** Down the columns, along the rows, or both where the cells could go either way. */
export function layoutsOf(text: string, separator: Separator): Outcome[] {
	const { headings, body } = beheaded(rowsOf(text, separator));
	const lastHeading = headings.filter(({ line }) => line === headings.at(-1)?.line);
	const isPair = lastHeading.length === 2;
	const grid = gridOf(body, isPair ? lastHeading : []);
	const width = grid[0]?.length ?? 0;
	const laidOut = (way: string, labels: readonly Cell[], points: Grid): Outcome => {
		const name = points[0]?.length === 1 ? `one ${way}` : `two ${way}s`;
		return { ok: true, value: { name, separator, headings: labels, points } };
	};

	const outcomes: Outcome[] = [];
	if (width === 0 || (separator === "" && namesTwoColumns(lastHeading))) return outcomes;
	if (width <= 2) outcomes.push(laidOut("column", headings, grid));
	if (grid.length <= 2 && !isPair) {
		const along = beheaded(transposed(grid));
		if (along.body.length > 1) {
			outcomes.push(laidOut("row", [...headings, ...along.headings], along.body));
		}
	}
	const extra = transposed(grid)[2]?.find(isFilled);
	if (outcomes.length > 0 || !extra) return outcomes;
	return [faultAt(extra, "this is a third column. Copy only the values, or x and the values.")];
}

/** Titles and headings are the rows that come before any number. */
function beheaded(rows: Grid) {
	const first = rows.findIndex((row) => row.some(({ text }) => isMeantAsNumber(text)));
	const count = first < 0 ? rows.length : first;
	return { headings: rows.slice(0, count).flat().filter(isFilled), body: rows.slice(count) };
}

/** `level,xp` shows that commas part the cells. `Damage, per second` does not. */
function namesTwoColumns(heading: readonly Cell[]): boolean {
	return heading.some(({ text }) => /\S,\S/.test(text));
}
