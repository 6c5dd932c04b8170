import type { Collection, Compilation } from "../compile/compilation.ts";
import { ownLiteral } from "../compile/records.ts";
import { isError, type Problem } from "../problem.ts";
import { PROJECT_FILE } from "../project/project.ts";
import { type Result, refuse, succeed } from "../result.ts";
import type { Cell, Sheet } from "../sheets/sheet.ts";
import { cellOfValue, holdsAny, isKeyColumn, valueIn } from "./cell-value.ts";
import { sheetColumnsOf } from "./columns.ts";
import { curveRows, holdsCurves } from "./curves/export-curves.ts";
import type { CurveForm } from "./import-plan.ts";

/** A header, then a row for each record with its own values. Content with errors may be exported, to be mended in the sheet. */
export function exportTable(
	compilation: Compilation,
	collection: Collection,
	curves?: CurveForm,
): Result<Sheet> {
	const { name } = collection;
	const obstacle = obstacleIn(compilation, collection);
	if (obstacle) return refuse(obstacle.message);
	if (curves && !holdsCurves(collection)) return refuse(`The records of ${name} are not curves.`);
	if (curves) return succeed({ name, rows: curveRows(compilation, collection, curves) });
	const columns = sheetColumnsOf(compilation, collection);
	const holders = columns.map((column) => holdsAny(column, columns));
	const header = columns.map((column): Cell => ({ kind: "text", text: column.name }));
	const rows = [...collection.records.values()].map((record) => {
		const own = ownLiteral(compilation, record);
		return columns.map((column, i) =>
			cellOfValue(
				column,
				isKeyColumn(column) ? record.id : valueIn(own, column, holders[i] ?? false),
			),
		);
	});
	return succeed({ name, rows: [header, ...rows] });
}

/** What keeps a collection from being a table, in which each record has one row and each column a type. */
export function obstacleIn(
	{ problems, schemaFiles }: Compilation,
	{ name, complete, recordSchema, parts, records, files }: Collection,
): { readonly message: string; readonly problems: readonly Problem[] } | undefined {
	const errors = (isCause: (problem: Problem) => boolean) =>
		problems.filter(isError).filter(isCause);
	if (!recordSchema) {
		return {
			message: `The schema of ${name} is broken, so its cells have no types. Mend that first.`,
			problems: errors(({ file }) => file === PROJECT_FILE || schemaFiles.has(file)),
		};
	}
	const isListed = parts.reduce((sum, part) => sum + part.records.length, 0) === records.size;
	if (complete && isListed) return undefined;
	const ours = new Set(files);
	return {
		message: complete
			? `A record of ${name} has no id of its own, so it can't have a row. Mend that first.`
			: `A file of ${name} can't be read. Mend that first.`,
		problems: errors(({ file }) => ours.has(file)),
	};
}
