import type { DecimalMark } from "../../../../core/sheets/cell-number.ts";
import { clipboardText } from "../../../../core/sheets/clipboard.ts";
import type { Cell } from "../../../../core/sheets/sheet.ts";
import type { CurveSketch } from "../read-curve.ts";

/** The points as a spreadsheet takes them: two columns, under the axes' names. */
export function asColumns({ points, xLabel, yLabel }: CurveSketch, mark: DecimalMark): string {
	const rows = points.map(({ x, y }) => [x, y].map(numberCell));
	return clipboardText([[xLabel, yLabel].map(heading), ...rows], mark);
}

function numberCell(value: number): Cell {
	return { kind: "number", text: String(value) };
}

function heading(label: string): Cell {
	return { kind: "text", text: label.replace(/[\s"]+/g, " ").trim() };
}
