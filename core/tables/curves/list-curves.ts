// A sheet of points as a listing with a row for each curve, which then imports like any other.
import type { Collection } from "../../compile/compilation.ts";
import { append } from "../../groups.ts";
import { printJson } from "../../json/print.ts";
import { child } from "../../json/value.ts";
import { shown } from "../../schema/words.ts";
import { type Cell, EMPTY_CELL, isBlank, placeInWords } from "../../sheets/sheet.ts";
import type { Heading } from "../../sheets/table.ts";
import type { Column } from "../column.ts";
import { folded } from "../column-name.ts";
import type { ColumnFinder } from "../import/find-column.ts";
import type { ListedRow, Listing, Spot } from "../import/listing.ts";
import { readCell } from "../import/read-cell.ts";
import { type SheetTable, styleOf } from "../import/sheet-table.ts";
import type { ImportOptions, ImportProblem } from "../import-plan.ts";
import type { NumberStyle } from "../number-cell.ts";
import { type CurveLayout, curveLayoutOf } from "./curve-layout.ts";

interface Spotted {
	readonly cell: Cell;
	readonly spot: Spot;
}

interface PointCells {
	readonly curve: Spotted;
	readonly x: Spotted;
	readonly y: Spotted;
}

export function listCurves(
	collection: Collection,
	finder: ColumnFinder,
	table: SheetTable,
	options: ImportOptions,
	problems: ImportProblem[],
): Listing | undefined {
	const layout = curveLayoutOf(table, options.curves ?? {});
	const [[id], [points]] = [finder.ids, finder.known("points")];
	if (!layout.ok || !id || !points) {
		const message = layout.ok
			? `The records of ${collection.name} are not curves.`
			: layout.message;
		problems.push({
			severity: "error",
			code: "schema",
			message,
			cell: { row: table.headerRow, column: 1 },
			remedy: "curves",
		});
		return undefined;
	}
	const used =
		layout.value.form === "long" ? [layout.value.x, layout.value.y] : [...table.headings.keys()];
	const style = styleOf(table, used, options);
	const curves = new Map<string, PointCells[]>();
	for (const point of pointCells(table, layout.value, problems))
		append(curves, point.curve.cell.text.trim(), point);
	const reader = new PointReader(points, style, problems);
	const rows = [...curves.values()].flatMap((cells): ListedRow[] => {
		const [first] = cells;
		if (!first) return [];
		const text = reader.read(cells);
		const name =
			layout.value.form === "wide" ? idFor(collection, first.curve.cell) : first.curve.cell;
		return [
			{
				cells: [name, { kind: "text", text }],
				spotOf: (index) => (index === 0 ? first.curve : first.y).spot,
			},
		];
	});
	return {
		columns: [id, points].map((column) => ({ column, isHolder: false })),
		rows,
		style,
		covers: ({ value }) => child(value, "points") !== undefined,
	};
}

function* pointCells(
	table: SheetTable,
	layout: CurveLayout,
	problems: ImportProblem[],
): Iterable<PointCells> {
	const spotted = (cell: Cell | undefined, row: number, heading: Heading | undefined): Spotted => ({
		cell: cell ?? EMPTY_CELL,
		spot: { cell: { row, column: heading?.column ?? 1 }, heading: heading?.text },
	});
	const header = table.headings.map((heading) =>
		spotted({ kind: "untyped", text: heading.text }, table.headerRow, heading),
	);
	for (const [i, { spot }] of layout.form === "long" ? header.entries() : []) {
		if (Object.values(layout).includes(i)) continue;
		const message = "This column is not the curve, the x or the y, so it is left out.";
		problems.push({ severity: "warning", code: "schema", message, ...spot });
	}
	for (const { row, cells } of table.rows) {
		const at = (index: number) => spotted(cells[index], row, table.headings[index]);
		if (layout.form === "long") yield { curve: at(layout.curve), x: at(layout.x), y: at(layout.y) };
		else {
			const key = layout.form === "wide" ? layout.x : layout.curve;
			const lead = at(key);
			for (const [i, top] of header.entries()) {
				if (i === key || isBlank(cells[i])) continue;
				yield layout.form === "wide"
					? { curve: top, x: lead, y: at(i) }
					: { curve: lead, x: top, y: at(i) };
			}
		}
	}
}

/** A heading may be a curve's id or its name, in any case. */
function idFor({ records }: Collection, cell: Cell): Cell {
	if (records.has(cell.text)) return cell;
	const names = (id: string, name: unknown) => (typeof name === "string" ? [id, name] : [id]);
	const [only, another] = [...records.values()].filter(({ id, value }) =>
		names(id, child(value, "name")).some((name) => folded(name) === folded(cell.text)),
	);
	return only && !another ? { kind: "text", text: only.id } : cell;
}

class PointReader {
	readonly #axes: Readonly<Record<"x" | "y", Column>>;
	readonly #style: NumberStyle;
	readonly #problems: ImportProblem[];
	/** In wide form one x serves every curve, and is reported once. */
	readonly #told = new Set<Spot>();

	constructor(points: Column, style: NumberStyle, problems: ImportProblem[]) {
		const axis = (label: string): Column => ({
			...points,
			types: ["number"],
			field: { ...points.field, label },
		});
		this.#axes = { x: axis("X"), y: axis("Y") };
		this.#style = style;
		this.#problems = problems;
	}

	/** As JSON, in rising order of x. */
	read(cells: readonly PointCells[]): string {
		const points = new Map<number, { text: string; spot: Spot }>();
		for (const point of cells) {
			const [x, y] = [this.#number("x", point.x), this.#number("y", point.y)];
			if (x === undefined || y === undefined) continue;
			const twin = points.get(Number(x));
			if (twin) {
				const where = placeInWords(twin.spot.cell)
					.toLowerCase()
					.replace(/\w+$/, (letters) => letters.toUpperCase());
				const message = `${shown(point.curve.cell.text)} has a point at x = ${x} already, in ${where}.`;
				this.#tell({ severity: "error", code: "rule", message }, point.y.spot);
			} else points.set(Number(x), { text: `{"x":${x},"y":${y}}`, spot: point.y.spot });
		}
		return `[${[...points]
			.sort(([a], [b]) => a - b)
			.map(([, { text }]) => text)
			.join(",")}]`;
	}

	#number(axis: "x" | "y", { cell, spot }: Spotted): string | undefined {
		const { value, problem } = readCell(this.#axes[axis], cell, this.#style, undefined);
		if (value !== undefined) return printJson(value);
		const fault = problem ?? { severity: "error", message: `This point has no ${axis}.` };
		this.#tell({ ...fault, code: "schema" }, spot);
		return undefined;
	}

	#tell(problem: ImportProblem, spot: Spot): void {
		if (!this.#told.has(spot)) this.#problems.push({ ...problem, ...spot });
		this.#told.add(spot);
	}
}
