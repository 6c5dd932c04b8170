/** Both count from 0, among the rows and columns on show. */
export interface Spot {
	readonly row: number;
	readonly column: number;
}

export interface GridSelection {
	/** The cell that typing goes to. */
	readonly active: Spot;
	/** The opposite corner, which Shift moves. */
	readonly far: Spot;
	/** It reaches from edge to edge, wherever its corners are. */
	readonly whole?: "rows" | "columns" | "all" | undefined;
	/** The column where a run of Tabs began, which Enter goes back to. */
	readonly tabbedFrom?: number | undefined;
}

export interface Box {
	readonly top: number;
	readonly bottom: number;
	readonly left: number;
	readonly right: number;
}

/** Under the `rows` there is one more, where a new record starts. */
export interface Extent {
	readonly rows: number;
	readonly columns: number;
}

export interface Keystroke {
	readonly key: string;
	readonly shift: boolean;
	/** Control, or Command on a Mac. */
	readonly command: boolean;
}

export function single(spot: Spot): GridSelection {
	return { active: spot, far: spot };
}

export function within({ row, column }: Spot, { rows, columns }: Extent): Spot {
	return {
		row: Math.max(0, Math.min(row, rows)),
		column: Math.max(0, Math.min(column, columns - 1)),
	};
}

export function boxOf({ active, far, whole }: GridSelection, extent: Extent): Box {
	const [a, b] = [within(active, extent), within(far, extent)];
	const [isTall, isWide] = [
		whole === "columns" || whole === "all",
		whole === "rows" || whole === "all",
	];
	const top = isTall ? 0 : Math.min(a.row, b.row);
	// The row for a new record is selected alone or not at all.
	const bottom = Math.min(isTall ? extent.rows : Math.max(a.row, b.row), extent.rows - 1);
	return {
		top,
		bottom: Math.max(top, bottom),
		left: isWide ? 0 : Math.min(a.column, b.column),
		right: isWide ? extent.columns - 1 : Math.max(a.column, b.column),
	};
}

export function isInside({ row, column }: Spot, { top, bottom, left, right }: Box): boolean {
	return row >= top && row <= bottom && column >= left && column <= right;
}

export function sizeOf({ top, bottom, left, right }: Box): number {
	return (bottom - top + 1) * (right - left + 1);
}

/** Undefined if it is no key that moves or selects. */
export function afterKey(
	selection: GridSelection,
	stroke: Keystroke,
	extent: Extent,
	pageRows: number,
): GridSelection | undefined {
	const { key, shift, command } = stroke;
	if (key === "a" && command) return { ...selection, whole: "all" };
	if (key === " " && (shift || command)) {
		return { ...selection, whole: shift && command ? "all" : shift ? "rows" : "columns" };
	}
	if (key === "Tab") return afterTab(selection, shift, extent);
	const from = within(shift ? selection.far : selection.active, extent);
	const to = destination(from, stroke, extent, pageRows);
	if (!to) return undefined;
	if (!shift) return single(within(to, extent));
	const lastRow = Math.max(selection.active.row, extent.rows - 1);
	return { ...selection, far: within({ ...to, row: Math.min(to.row, lastRow) }, extent) };
}

/** It may go one past the last row, since what was just typed there is about to be a record. */
export function afterEnter({ active, tabbedFrom }: GridSelection, isUp: boolean): GridSelection {
	const row = Math.max(0, active.row + (isUp ? -1 : 1));
	return single({ row, column: tabbedFrom ?? active.column });
}

/** Undefined at either end of the grid, where Tab leaves it. */
function afterTab(selection: GridSelection, isBack: boolean, { rows, columns }: Extent) {
	const { active, tabbedFrom = active.column } = selection;
	const place = active.row * columns + Math.min(active.column, columns - 1) + (isBack ? -1 : 1);
	if (place < 0 || (!isBack && place >= (Math.max(rows, active.row) + 1) * columns))
		return undefined;
	const spot = { row: Math.floor(place / columns), column: place % columns };
	return { ...single(spot), tabbedFrom: spot.row === active.row ? tabbedFrom : undefined };
}

function destination(from: Spot, { key, command }: Keystroke, extent: Extent, pageRows: number) {
	const { row, column } = from;
	const [lastRow, lastColumn] = [extent.rows - 1, extent.columns - 1];
	switch (key) {
		case "ArrowUp":
			return { column, row: command ? 0 : row - 1 };
		case "ArrowDown":
			return { column, row: command ? lastRow : row + 1 };
		case "ArrowLeft":
			return { row, column: command ? 0 : column - 1 };
		case "ArrowRight":
			return { row, column: command ? lastColumn : column + 1 };
		case "Home":
			return { row: command ? 0 : row, column: 0 };
		case "End":
			return { row: command ? lastRow : row, column: lastColumn };
		case "PageUp":
			return { column, row: row - pageRows };
		case "PageDown":
			return { column, row: Math.min(row + pageRows, lastRow) };
		default:
			return undefined;
	}
}
