import type { CellRange, GridCell, GridLook, GridRow, Query } from "../compiler/grid/views.ts";
import type { PlacedColumn } from "./columns.ts";
import type { GridLayout } from "./grid-layout.ts";
import type { GridState } from "./grid-state.ts";
import type { Box, Extent, Spot } from "./selection.ts";

/** A grid as it is on show: all that its keys, menus and bars act on. */
export interface Grid {
	readonly collection: string;
	readonly query: Query;
	readonly look: GridLook;
	readonly layout: GridLayout;
	readonly state: GridState;
	readonly columns: readonly PlacedColumn[];
	readonly extent: Extent;
	readonly active: Spot;
	readonly box: Box;
	/** Shows `text` in a cell until `edit` is done, and the rows have been asked for again. */
	foresee(row: number, column: string, text: string, edit: Promise<unknown>): void;
}

/** Undefined while it is far out of view, and for the row of a new record. */
export function rowAt({ look }: Grid, row: number): GridRow | undefined {
	return look.rows[row - look.first];
}

export function cellAt(grid: Grid, { row, column }: Spot): GridCell | undefined {
	return rowAt(grid, row)?.cells[grid.columns[column]?.index ?? -1];
}

export function rangeOf({ columns }: Grid, { top, bottom, left, right }: Box): CellRange {
	return {
		first: top,
		last: bottom,
		columns: columns.slice(left, right + 1).map(({ name }) => name),
	};
}

/** The first and last of the box's records that the page has heard of. */
export function seenIn(grid: Grid, { top, bottom }: Box): NonNullable<CellRange["seen"]> {
	const { first, rows } = grid.look;
	return [Math.max(top, first), Math.min(bottom, first + rows.length - 1)].flatMap((row) => {
		const id = row >= top && row <= bottom ? rowAt(grid, row)?.id : undefined;
		return id === undefined ? [] : { row, id };
	});
}

export function boxAround({ row, column }: Spot): Box {
	return { top: row, bottom: row, left: column, right: column };
}
