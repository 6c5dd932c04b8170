// From an error that the import would add to the project, to the cell that would cause it.
import type { Collection } from "../../compile/compilation.ts";
import { fromPointer, type Path, startsWith, valueAt } from "../../json/pointer.ts";
import type { Problem } from "../../problem.ts";
import { addressOf } from "../../project/address.ts";
import { shown } from "../../schema/words.ts";
import { isBlank } from "../../sheets/sheet.ts";
import { isKeyColumn } from "../cell-value.ts";
import type { ImportProblem } from "../import-plan.ts";
import type { Listing } from "./listing.ts";
import type { MatchedRow } from "./match-rows.ts";

/** `after` is the collection as the import would leave it. */
export function blameCells(
	errors: readonly Problem[],
	after: Collection | undefined,
	listing: Listing,
	rows: ReadonlyMap<string, MatchedRow & { readonly edited?: readonly number[] }>,
): ImportProblem[] {
	const prefix = addressOf({ collection: after?.name ?? "", id: "" });
	return errors.flatMap((error): ImportProblem[] => {
		const { severity, code, message } = error;
		const problem = { severity, code, message, inProject: error };
		const id = error.record?.startsWith(prefix) ? error.record.slice(prefix.length) : undefined;
		const [record, row] = id === undefined ? [] : [after?.records.get(id), rows.get(id)];
		if (!record || !row) return [problem];
		const path = fromPointer(error.pointer).slice(record.path.length);
		const paths = listing.columns.map(({ column }) =>
			isKeyColumn(column) ? undefined : column.path,
		);
		const indexes = [...paths.keys()];
		const lacking = indexes.flatMap((index) => {
			const key = paths[index]?.[path.length];
			const label = listing.columns[index]?.column.labels[path.length] ?? "";
			const isAbsent = key !== undefined && valueAt(record.value, [...path, key]) === undefined;
			const isNamed = message.includes(shown(String(key))) || message.includes(label);
			return isAbsent && isNamed && isBlank(row.row.cells[index]) && isUnder(paths[index], path)
				? [index]
				: [];
		});
		const holding = indexes
			.filter((index) => isUnder(path, paths[index]) && !isBlank(row.row.cells[index]))
			.sort((a, b) => (paths[b]?.length ?? 0) - (paths[a]?.length ?? 0));
		const edited = row.edited ?? [];
		const inside = edited.filter((index) => index > 0 && isUnder(paths[index], path));
		const index = lacking[0] ?? holding[0] ?? inside[0] ?? (row.record ? edited[0] : 0) ?? 0;
		return [{ ...problem, ...row.row.spotOf(index) }];
	});
}

function isUnder(path: Path | undefined, prefix: Path | undefined): boolean {
	return path !== undefined && prefix !== undefined && startsWith(path, prefix);
}
