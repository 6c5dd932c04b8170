import type { CurveSketch } from "../read-curve.ts";

/** The points as a spreadsheet takes them: two columns parted by tabs, under the axes' names. */
export function asColumns({ points, xLabel, yLabel }: CurveSketch, decimalMark: string): string {
	const rows = points.map(({ x, y }) => `${x}\t${y}`.replaceAll(".", decimalMark));
	return `${[`${heading(xLabel)}\t${heading(yLabel)}`, ...rows].join("\n")}\n`;
}

/** It must stay one cell, and must not run as a formula. */
function heading(label: string): string {
	return label
		.replace(/[\s"]+/g, " ")
		.trim()
		.replace(/^[-+=@]/, "'$&");
}
