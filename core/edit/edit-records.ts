import type { ContentRecord } from "../compile/compilation.ts";
import type { Literal } from "../json/literal.ts";
import type { Operation } from "../json/operation.ts";

export interface RecordEdit {
	readonly record: ContentRecord;
	/** Paths are from the record's root, as for `editRecord`. */
	readonly operations: readonly Operation[];
}

export interface NewRecord {
	readonly collection: string;
	readonly id: string;
	/** As it is to be written. The id is put in where it belongs. */
	readonly value: Literal;
	/** The record that it follows, where they share a file. Otherwise it goes last. */
	readonly after?: ContentRecord;
}

export interface Batch {
	readonly edits?: readonly RecordEdit[];
	readonly added?: readonly NewRecord[];
	readonly removed?: readonly ContentRecord[];
	/** Edits to schemas and `muster.json`, or to content by its place in the file. */
	readonly files?: ReadonlyMap<string, readonly Operation[]>;
}
