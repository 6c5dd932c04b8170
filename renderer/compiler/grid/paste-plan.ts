// Which of the grid's columns and rows each pasted cell is for.
import { type Result, refuse, succeed } from "../../../core/result.ts";
import { listed, shown } from "../../../core/schema/words.ts";
import { type Cell, isBlank, type Rows } from "../../../core/sheets/sheet.ts";
import { markColumns } from "../../../core/tables/column-at.ts";
import { folded } from "../../../core/tables/column-name.ts";
import type { Area } from "./cell-edits.ts";
import { labelOfColumn, titleOf, unitOf } from "./column-kind.ts";
import type { Table } from "./table.ts";
import type { GridColumn, LackOfField } from "./views.ts";

export interface PastePlan {
	/** For each pasted column. Undefined for one that is empty throughout. */
	readonly columns: readonly (GridColumn | undefined)[];
	readonly rows: Rows;
	readonly hasHeader: boolean;
}

export function planPaste(
	area: Area,
	pasted: Rows,
	onward: readonly GridColumn[],
): Result<PastePlan> | LackOfField {
	const [head = [], ...body] = pasted;
	const named = head.map((cell) => columnNamed(area.table, cell));
	const pieces = head.length === 1 && body.length > 0 ? (head[0]?.text.split(/[,;]/) ?? []) : [];
	if (
		pieces.length > 1 &&
		pieces.every((text) => columnNamed(area.table, { kind: "untyped", text }))
	) {
		return refuse(
			"That is the text of a CSV file. Import the file, or copy its cells from a spreadsheet.",
		);
	}
	const isUsed = (place: number) => pasted.some((row) => !isBlank(row[place]));
	if (isHeader(head, named, onward[0]) && (body.length > 0 || head.length > 1)) {
		const unknown = head.filter((_, place) => !named[place] && isUsed(place));
		const twice = named.find(
			(column, place) => column && named.findIndex((other) => other?.name === column.name) < place,
		);
		if (twice) return refuse(`The header names ${titleOf(twice)} twice. Nothing was pasted.`);
		if (unknown.length === 0) return succeed({ columns: named, rows: body, hasHeader: true });
		const names = listed(
			unknown.map(({ text }) => shown(text)),
			"or",
		);
		return {
			...refuse(
				`There is no column called ${names}. Add the field first, or leave that column out. Nothing was pasted.`,
			),
			lacksField: true,
		};
	}
	const width = head.findLastIndex((_, place) => isUsed(place)) + 1;
	if (width > onward.length) {
		return refuse(
			`That is ${width} columns, and there are ${onward.length} from here on. Paste further left, or with a header row.`,
		);
	}
	const rows = repeated(pasted, area.records.length, area.columns.length);
	return succeed({ columns: onward.slice(0, rows[0]?.length), rows, hasHeader: false });
}

/** One word may be a value that happens to be a column's name, unless it names the selected column. */
function isHeader(
	head: readonly Cell[],
	named: PastePlan["columns"],
	selected: GridColumn | undefined,
): boolean {
	const [known, written] = [
		named.filter(Boolean).length,
		head.filter((cell) => !isBlank(cell)).length,
	];
	if (written === 1)
		return named.some((column) => column && (column === selected || column.role === "id"));
	const hasNumber = head.some(({ text }, place) => !named[place] && /^[-+]?[\d.,]+$/.test(text));
	return !hasNumber && (known >= 2 ? known * 2 >= written : named[0]?.role === "id");
}

/** By its name, or else in any case by its name or its label, with or without its unit. */
function columnNamed(table: Table, { text }: Cell): GridColumn | undefined {
	const columns = [
		...table.columns,
		...markColumns(table.collection).filter(({ name }) => !table.column(name)),
	];
	const wanted = folded(text);
	if (wanted === "") return undefined;
	const withUnit = (column: GridColumn) => `${titleOf(column)} (${unitOf(column)})`;
	for (const nameOf of [(column: GridColumn) => column.name, titleOf, withUnit, labelOfColumn]) {
		const found = columns.filter((column) => folded(nameOf(column)) === wanted);
		const only =
			found.length === 1 ? found[0] : found.find((column) => nameOf(column) === text.trim());
		if (only) return only;
	}
	return undefined;
}

/** As in a spreadsheet, what fits a whole number of times into the selection fills it. */
function repeated(rows: Rows, height: number, width: number): Rows {
	const times = (room: number, size: number) => (room > 0 && room % size === 0 ? room / size : 1);
	const again = <Item>(items: readonly Item[], room: number) =>
		Array.from({ length: times(room, items.length) }, () => items).flat(1);
	return again(
		rows.map((row) => again(row, width)),
		height,
	);
}
