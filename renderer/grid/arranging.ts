// Changes to how a grid is shown. They touch no content, and are no undo steps.
import type { Sort } from "../compiler/grid/views.ts";
import { inOrder, type PlacedColumn } from "./columns.ts";
import { type Grid, rowAt } from "./grid.ts";
import { arrangeGrid, changeGrid, type GridState, selectCells } from "./grid-state.ts";
import { single } from "./selection.ts";

export function sortBy(grid: Grid, sort: Sort | undefined): void {
	arrangeGrid(grid.collection, { sort });
	showAfresh(grid, { serial: grid.state.serial + 1 });
}

export function searchFor(grid: Grid, search: string): void {
	showAfresh(grid, { search });
}

export function filterBy(grid: Grid, column: string, typed: string): void {
	showAfresh(grid, { filters: new Map(grid.state.filters).set(column, typed) });
}

export function toggleFilters(grid: Grid): void {
	const { filters } = grid.state;
	const change = { filters: filters ? undefined : new Map() };
	if (grid.query.filters.length > 0) showAfresh(grid, change);
	else changeGrid(grid.collection, change);
}

/** Sorts and filters again, and stays with the active cell. */
export function reapply(grid: Grid): void {
	const { row, column } = grid.active;
	const cell = { id: rowAt(grid, row)?.id, row, column: grid.columns[column]?.name ?? "" };
	changeGrid(grid.collection, { serial: grid.state.serial + 1, sought: { from: cell, to: cell } });
}

/** With no width, it fits its cells. */
export function resizeColumn({ collection, layout }: Grid, name: string, width?: number): void {
	const others = layout.widths.filter(([other]) => other !== name);
	arrangeGrid(collection, { widths: width === undefined ? others : [...others, [name, width]] });
}

/** A filter goes with its column, or it would hide rows for no reason that can be seen. */
export function setHidden(grid: Grid, names: readonly string[], isHidden: boolean): void {
	const others = grid.layout.hidden.filter((name) => !names.includes(name));
	arrangeGrid(grid.collection, { hidden: isHidden ? [...others, ...names] : others });
	const { filters } = grid.state;
	if (!filters || !isHidden) return;
	changeGrid(grid.collection, {
		filters: new Map([...filters].filter(([name]) => !names.includes(name))),
	});
}

export function moveColumn(grid: Grid, moved: PlacedColumn, place: number): void {
	const displaced = grid.columns[place];
	if (!displaced || displaced.name === moved.name) return;
	const names = inOrder(grid.look.columns, grid.layout.order).map(({ name }) => name);
	const order = names.filter((name) => name !== moved.name);
	order.splice(order.indexOf(displaced.name) + Number(place > moved.place), 0, moved.name);
	arrangeGrid(grid.collection, { order });
	const { active, whole } = grid.state.selection;
	selectCells(grid.collection, { ...single({ ...active, column: place }), whole });
}

function showAfresh({ collection, active }: Grid, change: Partial<GridState>): void {
	changeGrid(collection, {
		...change,
		selection: single({ ...active, row: 0 }),
		sought: undefined,
	});
}
