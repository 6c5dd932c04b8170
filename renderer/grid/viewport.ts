// Between pixels and cells.
import { frozenWidth, GUTTER_WIDTH, type PlacedColumn, ROW_HEIGHT, rightOf } from "./columns.ts";
import type { Spot } from "./selection.ts";

/** The part of a grid that is in view, in pixels. The header stands over `headHeight` of it. */
export interface Viewport {
	readonly top: number;
	readonly left: number;
	readonly width: number;
	readonly height: number;
	readonly headHeight: number;
}

export const HEADER_HEIGHT = 38;
export const FILTERS_HEIGHT = 30;
const ROWS_BEYOND = 2;
const PIXELS_BEYOND = 150;
/** Rows are asked for by the block, and one block ahead each way. */
const BLOCK_ROWS = 30;

export function rowsInView({ top, height }: Viewport): { first: number; last: number } {
	return {
		first: Math.max(0, Math.floor(top / ROW_HEIGHT) - ROWS_BEYOND),
		last: Math.ceil((top + height) / ROW_HEIGHT) + ROWS_BEYOND,
	};
}

export function mostRowsInView({ height }: Viewport): number {
	return Math.ceil(height / ROW_HEIGHT) + 2 * ROWS_BEYOND + 2;
}

export function rowsToAskFor(view: Viewport): { first: number; last: number } {
	const { first, last } = rowsInView(view);
	const start = Math.floor(first / BLOCK_ROWS) - 1;
	const blocks = Math.ceil((last - first) / BLOCK_ROWS) + 3;
	return { first: Math.max(0, start * BLOCK_ROWS), last: (start + blocks) * BLOCK_ROWS };
}

/** The places of the first and last columns that scroll and are worth drawing. */
export function columnsInView(columns: readonly PlacedColumn[], { left, width }: Viewport) {
	const first = columns.findIndex((column) => rightOf(column) > left - PIXELS_BEYOND);
	const last = columns.findLastIndex((column) => column.left < left + width + PIXELS_BEYOND);
	return [first, last] as const;
}

export function pageRows({ height, headHeight }: Viewport): number {
	return Math.max(1, Math.floor((height - headHeight) / ROW_HEIGHT) - 1);
}

/** The cell nearest to a point of the view. Its row may be past the last. */
export function spotAt(
	columns: readonly PlacedColumn[],
	view: Viewport,
	x: number,
	y: number,
): Spot {
	const across = x < frozenWidth(columns) && x >= GUTTER_WIDTH ? x : x + view.left;
	return {
		row: Math.max(0, Math.floor((y - view.headHeight + view.top) / ROW_HEIGHT)),
		column: Math.max(
			0,
			columns.findLastIndex(({ left }) => left <= across),
		),
	};
}

/** Where a cell's corner is in the view. */
export function cornerOf(view: Viewport, row: number, { left, isFrozen }: PlacedColumn) {
	return {
		left: isFrozen ? left : left - view.left,
		top: view.headHeight + row * ROW_HEIGHT - view.top,
	};
}

export function topShowing({ top, height, headHeight }: Viewport, row: number): number {
	return Math.min(row * ROW_HEIGHT, Math.max(top, (row + 1) * ROW_HEIGHT + headHeight - height));
}

export function leftShowing(
	{ left, width }: Viewport,
	columns: readonly PlacedColumn[],
	place: number,
) {
	const column = columns[place];
	if (!column || column.isFrozen) return left;
	const frozen = frozenWidth(columns);
	const least = rightOf(column) - width;
	// It stops at a column's edge, as a spreadsheet does.
	const edge = columns.find((other) => other.left - frozen >= least) ?? column;
	return Math.min(column.left - frozen, left >= least ? left : edge.left - frozen);
}
