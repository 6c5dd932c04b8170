// What the page and the compile worker say to each other about a grid.
import type { FileChange } from "../../../core/edit/changes.ts";
import type { Problem } from "../../../core/problem.ts";
import type { Refusal } from "../../../core/result.ts";
import type { Column } from "../../../core/tables/column.ts";
import type { NamedRecord } from "../views.ts";

export type GridColumn = Column | DerivedGridColumn;

export interface DerivedGridColumn {
	readonly role: "derived";
	readonly name: string;
	readonly measure: string;
	readonly unit: string | undefined;
}

export interface Sort {
	readonly column: string;
	readonly descending: boolean;
}

/** Which records are rows, and in what order. Rows hold their places until this changes. */
export interface Query {
	readonly collection: string;
	readonly sort: Sort | undefined;
	readonly search: string;
	/** Each is a column's name and what was typed under it. */
	readonly filters: readonly (readonly [string, string])[];
	/** Goes up to sort and filter afresh. */
	readonly serial: number;
}

/** A grid, with only the rows that were asked for. */
export interface GridLook {
	readonly columns: readonly GridColumn[];
	/** For each column, how many characters its cells need. */
	readonly lengths: readonly number[];
	/** Rows that pass the filters, and records in all. */
	readonly count: number;
	readonly total: number;
	/** Edits have left a row out of order, or in spite of a filter. */
	readonly isStale: boolean;
	/** Why some of the collection's records can't be rows. */
	readonly obstacle: Problem | undefined;
	/** The place of `rows[0]`, from 0. */
	readonly first: number;
	readonly rows: readonly GridRow[];
}

export type CellProblem = Pick<Problem, "severity" | "message">;

export interface GridRow {
	readonly id: string;
	readonly badge: "draft" | "base" | undefined;
	readonly isNew: boolean;
	/** One that lies in no column. */
	readonly problem: CellProblem | undefined;
	/** One for each of the look's columns. */
	readonly cells: readonly GridCell[];
}

export interface GridCell {
	/** What is edited and copied. */
	readonly text: string;
	/** What is read: a label, or a list in a few words. */
	readonly shown: string;
	readonly isNumber: boolean;
	/** An `override` is the record's own, in place of its base's or of a default. */
	readonly origin: "own" | "override" | "inherited" | "default" | "absent";
	/** The base that an inherited value is written in. */
	readonly base?: NamedRecord | undefined;
	/** What is saved, where that differs. */
	readonly was?: string | undefined;
	readonly problem?: CellProblem | undefined;
	readonly target?: NamedRecord | undefined;
}

/** Rows count from 0, and both ends are in it. Past the last row are records yet to be added. */
export interface CellRange {
	readonly first: number;
	readonly last: number;
	readonly columns: readonly string[];
	/** Records that the page showed in some of these rows. An edit is refused if they have moved. */
	readonly seen?: readonly { readonly row: number; readonly id: string }[];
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

export type GridEdit =
	/** With an `id`, it is for that record alone, wherever its row has gone. */
	| { readonly kind: "type"; readonly text: string; readonly id?: string | undefined }
	/** Like `type`, with the first thing that is suggested for `text`. */
	| { readonly kind: "pick"; readonly text: string; readonly id?: string | undefined }
	| { readonly kind: "calculate"; readonly text: string }
	/** Repeats the rows from `first` to `last` through the rest of the range. */
	| { readonly kind: "fill"; readonly first: number; readonly last: number }
	/** `onward` is the columns from the range's first to the grid's last. */
	| {
			readonly kind: "paste";
			readonly text: string;
			readonly onward: readonly string[];
			readonly strangers?: StrangersFate | undefined;
	  }
	| { readonly kind: "mark"; readonly mark: "$draft" | "$abstract"; readonly isSet: boolean }
	| { readonly kind: "clear" | "reset" | "override" | "add" | "duplicate" | "delete" };

/** What becomes of pasted columns that the collection doesn't have. */
export type StrangersFate = "add" | "skip";

export interface IdChange {
	readonly collection: string;
	readonly from: string;
	readonly to: string;
}

export interface GridOutcome {
	readonly renames: readonly IdChange[];
	readonly changes: FileChange[];
	readonly before: CellSpan;
	/** The cells that it leaves written. */
	readonly after: CellSpan;
	/** What it did, where that is not plain to see. */
	readonly report: string;
}

/** A pasted header names a column that the collection doesn't have. */
export interface LackOfField extends Refusal {
	/** Each, with the type that its field would get. */
	readonly lacking: readonly string[];
	/** Why they can't be added. */
	readonly obstacle: string | undefined;
}

export interface Tally {
	/** Cells that hold something, and those of them that hold a number. */
	readonly filled: number;
	readonly numbers: number;
	readonly sum: number;
}

export interface Suggestion {
	/** What the cell would hold. */
	readonly text: string;
	readonly label: string;
}
