import type { Collection, Compilation } from "../../compile/compilation.ts";
import { literalOf } from "../../compile/records.ts";
import { isList, type Literal } from "../../json/literal.ts";
import { Outline } from "../../schema/outline.ts";
import { type Cell, EMPTY_CELL, type Rows } from "../../sheets/sheet.ts";
import { cellOfValue, memberOf } from "../cell-value.ts";
import { keyColumn } from "../column-at.ts";
import type { CurveForm } from "../import-plan.ts";
import { asNumberText } from "../rounding.ts";

export const CURVE_SCHEMA = "muster:curve";

/** Each number as it is written. */
export interface PointText {
	readonly x: string;
	readonly y: string;
}

export function holdsCurves({ recordSchema }: Collection): boolean {
	if (!recordSchema) return false;
	const outline = Outline.of(recordSchema);
	return outline.text("x-editor") === "curve" && outline.namedKeys.has("points");
}

export function pointsIn(points: Literal | undefined): PointText[] {
	return (isList(points) ? points : []).flatMap((point) => {
		const [x, y] = ["x", "y"].map((axis) => asNumberText(memberOf(point, axis))?.text);
		return x === undefined || y === undefined ? [] : [{ x, y }];
	});
}

/** The points alone. How a curve runs between them is in the plain table. */
export function curveRows(compilation: Compilation, collection: Collection, form: CurveForm): Rows {
	const idColumn = keyColumn(new Set());
	const curves = [...collection.records.values()]
		.map((record) => ({
			id: cellOfValue(idColumn, record.id),
			points: pointsIn(memberOf(literalOf(compilation, record), "points")),
		}))
		.filter(({ points }) => points.length > 0);
	if (form === "long") {
		const rows = curves.flatMap(({ id, points }) =>
			points.map(({ x, y }) => [id, number(x), number(y)]),
		);
		return [["curve", "x", "y"].map(heading), ...rows];
	}
	const byX = new Map<number, Cell[]>();
	for (const [i, { points }] of curves.entries()) {
		for (const { x, y } of points) {
			const row = byX.get(Number(x)) ?? [number(x), ...curves.map(() => EMPTY_CELL)];
			byX.set(Number(x), row);
			row[i + 1] = number(y);
		}
	}
	const rows = [...byX].sort(([a], [b]) => a - b).map(([, row]) => row);
	return [[heading("x"), ...curves.map(({ id }) => id)], ...rows];
}

function heading(text: string): Cell {
	return { kind: "text", text };
}

function number(text: string): Cell {
	return { kind: "number", text };
}
