// What the page and the compile worker say to each other about a chart of columns.

import type { GridColumn } from "../../grid/views.ts";

/** A list or a group of fields has no place on an axis. */
export function canBeCharted(column: GridColumn): boolean {
	return (
		column.role === "derived" ||
		column.types.some((type) => !["array", "object", "null"].includes(type))
	);
}

/** Columns go by their names. One that is not chosen, or is gone, is chosen by the worker. */
export interface ChartChoice {
	readonly x: string | undefined;
	readonly y: string | undefined;
	readonly colour: string | undefined;
	readonly isXLog: boolean;
	readonly isYLog: boolean;
}

export interface ChartColumn {
	readonly name: string;
	readonly title: string;
	readonly group: "Derived" | "Numbers" | "Kinds and names";
}

export interface Axis {
	readonly column: string;
	/** With its unit. */
	readonly title: string;
	/** A place along it is the number itself, its logarithm, or near the index of its category. */
	readonly scale: "linear" | "log" | "categories";
	readonly categories: readonly string[];
	readonly isWhole: boolean;
	/** Of the places. */
	readonly extent: readonly [low: number, high: number];
}

/** One dot for each record. They are in columns, which cross to the page far faster than objects do. */
export interface Dots {
	/** Tells this chart's dots from another's, when the page asks about one. */
	readonly serial: number;
	readonly x: Axis;
	readonly y: Axis;
	readonly xs: Float64Array;
	readonly ys: Float64Array;
	/** Indexes of `legend.entries`. */
	readonly colours: Uint8Array;
	readonly legend: Legend | undefined;
	readonly pattern: Pattern;
	/** The farthest from the pattern first. */
	readonly outliers: readonly {
		readonly dot: number;
		readonly id: string;
		readonly label: string;
	}[];
	readonly outlierCount: number;
	/** Records with no value to place, and those with one that a log scale has no place for. */
	readonly blanks: number;
	readonly notPositive: number;
}

export interface Legend {
	readonly column: string;
	readonly title: string;
	/** The entries run from least to most. */
	readonly isRamp: boolean;
	/** `isRest` is the entry for blanks, and for categories too rare to have a colour. */
	readonly entries: readonly { readonly name: string; readonly isRest: boolean }[];
}

/** What most records are like, in places along the axes. */
export type Pattern =
	| { readonly kind: "none" }
	| { readonly kind: "trend"; readonly slope: number; readonly intercept: number }
	| { readonly kind: "boxes"; readonly boxes: readonly Box[] };

/** The middle half of one category's numbers. */
export interface Box extends Quartiles {
	readonly category: number;
}

export interface Quartiles {
	readonly low: number;
	readonly median: number;
	readonly high: number;
}

export interface Chart {
	readonly columns: readonly ChartColumn[];
	/** Undefined unless there are two columns to choose. */
	readonly dots: Dots | undefined;
}

export interface DotFacts {
	readonly serial: number;
	readonly dot: number;
	readonly id: string;
	readonly label: string;
	readonly values: readonly (readonly [title: string, text: string])[];
}
