// What the page and the compile worker say to each other about a grid.
import type { Column } from "../../../core/tables/column.ts";

export type GridColumn = Column | DerivedGridColumn;

export interface DerivedGridColumn {
	readonly role: "derived";
	readonly name: string;
	readonly measure: string;
}

export interface Sort {
	readonly column: string;
	readonly descending: boolean;
}

/** A cell, named so that it can be found after rows have moved. `row` is where it was. */
export interface CellName {
	readonly id: string | undefined;
	readonly row: number;
	readonly column: string;
}

export interface CellSpan {
	readonly from: CellName;
	readonly to: CellName;
}
