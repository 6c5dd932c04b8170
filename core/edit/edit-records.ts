import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { groupBy } from "../groups.ts";
import type { Operation } from "../json/operation.ts";
import { type Result, refuse } from "../result.ts";
import { type NewRecord, planAdditions } from "./add-records.ts";
import type { FileChange } from "./changes.ts";
import { FilePlans } from "./file-plans.ts";
import { NewFiles } from "./new-files.ts";
import { planEdits, type RecordEdit } from "./plan-edits.ts";

export type { NewRecord, RecordEdit };

export interface Batch {
	readonly edits?: readonly RecordEdit[];
	readonly added?: readonly NewRecord[];
	readonly removed?: readonly ContentRecord[];
	/** Edits to schemas and `muster.json`, or to content by its place in the file. */
	readonly files?: ReadonlyMap<string, readonly Operation[]>;
}

/**
 * Any number of changes to any number of records, all or none. Every record is named as it is in
 * `compilation`. In each file `edits` come first, then `files`, and records come and go last.
 */
export function editRecords(compilation: Compilation, batch: Batch): Result<FileChange[]> {
	const { edits = [], added = [], removed = [], files = [] } = batch;
	const plans = new FilePlans();
	const planned = planEdits(plans, compilation, edits);
	if (!planned.ok) return planned;
	for (const [file, operations] of files) plans.edit(file, operations);

	let newFiles: NewFiles | undefined;
	for (const [name, records] of groupBy(added, ({ collection }) => collection)) {
		const collection = compilation.collections.get(name);
		if (!collection) return refuse(`There is no collection called '${name}'.`);
		newFiles ??= new NewFiles(compilation.sources);
		const placed = planAdditions(plans, newFiles, collection, records);
		if (!placed.ok) return placed;
	}

	for (const { file, path } of new Set(removed)) {
		if (path.length === 0) plans.replace(file, undefined);
		else plans.shift(file, path, { kind: "remove", path });
	}
	return plans.carryOut(compilation);
}
