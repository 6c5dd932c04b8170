import type { ContentRecord } from "../../compile/compilation.ts";
import type { Cell, Place } from "../../sheets/sheet.ts";
import type { Column } from "../column.ts";
import type { NumberStyle } from "../number-cell.ts";

/** A sheet whose columns are understood: one row for each record. */
export interface Listing {
	/** The id's columns first. */
	readonly columns: readonly ListedColumn[];
	readonly rows: readonly ListedRow[];
	readonly style: NumberStyle;
	/** Whether a sheet of this kind could have a row for the record. Pruning spares the others. */
	covers(record: ContentRecord): boolean;
}

export interface ListedColumn {
	readonly column: Column;
	/** Its members have columns of their own, here or in an export. */
	readonly isHolder: boolean;
}

export interface ListedRow {
	/** One for each column. */
	readonly cells: readonly Cell[];
	/** Where the cell at an index is in the sheet. */
	spotOf(index: number): Spot;
}

export interface Spot {
	readonly cell: Place;
	readonly heading: string | undefined;
}
