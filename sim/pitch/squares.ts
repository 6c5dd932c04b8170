import type { Formation } from "../generated/content.ts";

export type Square = Formation["places"][number]["square"];

/** Lines across the pitch, from a team's own goal forward. */
export const COLUMNS = ["defence", "midfield", "attack"] as const;
/** As seen when facing the other team's goal. */
export const ROWS = ["left", "centre", "right"] as const;

export const SQUARES: readonly Square[] = COLUMNS.flatMap((column) =>
	ROWS.map((row) => `${column}-${row}` as const),
);

const INDICES = new Map(SQUARES.map((square, index) => [square, index]));

export function columnOf(square: Square): number {
	return Math.floor((INDICES.get(square) ?? 0) / ROWS.length);
}

export function rowOf(square: Square): number {
	return (INDICES.get(square) ?? 0) % ROWS.length;
}

/** Off the grid, the nearest square. */
export function squareAt(column: number, row: number): Square {
	return `${nearest(COLUMNS, column)}-${nearest(ROWS, row)}`;
}

/** In a designer's words: "midfield left". */
export function squareName(square: string): string {
	return square.replace("-", " ");
}

function nearest<Name>([first, middle, last]: readonly [Name, Name, Name], index: number): Name {
	if (index < 1) return first;
	return index < 2 ? middle : last;
}
