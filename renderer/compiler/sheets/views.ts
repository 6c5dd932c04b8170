// What the page is told of an import. The sheet and the plan, which may be vast, stay in the worker.
import type { ImportProblem, Link, RecordChange } from "../../../core/tables/import-plan.ts";

export type ChangeKind = RecordChange["change"];

export interface ImportPreview {
	/** The one that was read. */
	readonly sheet: string;
	readonly headings: readonly string[];
	readonly counts: Readonly<Record<ChangeKind, number>>;
	/** How many records have no row. */
	readonly unlisted: number;
	readonly errors: Findings;
	readonly warnings: Findings;
	/** The options that some problem asks for. */
	readonly remedies: readonly ImportProblem["remedy"][];
	/** Those of a collection that the import creates. */
	readonly columns: readonly NewColumn[] | undefined;
	readonly links: readonly Link[];
	readonly holdsCurves: boolean;
}

export interface Findings {
	readonly first: readonly ImportProblem[];
	readonly count: number;
}

export interface NewColumn {
	readonly name: string;
	readonly type: string;
	readonly isId: boolean;
	readonly required: boolean;
	readonly examples: readonly string[];
}

export interface ShownChange extends RecordChange {
	/** What the record is called now; its id, if it is new. */
	readonly label: string;
	/** How many more of its fields change than are listed. */
	readonly moreFields: number;
	readonly curve?: Readonly<Record<"before" | "after", CurveShape | undefined>>;
}

/** A curve's points, thinned out to what a small picture can show. */
export interface CurveShape {
	readonly points: readonly { readonly x: number; readonly y: number }[];
	/** How many it really has. */
	readonly count: number;
}
