// Where each column stands, and how the designer changes that.
import {
	type ColumnKind,
	groupOf,
	kindOf,
	labelOfColumn,
	unitOf,
} from "../compiler/grid/column-kind.ts";
import type { GridColumn } from "../compiler/grid/views.ts";
import type { GridLayout } from "./grid-layout.ts";

/** In pixels. */
export const ROW_HEIGHT = 26;
export const GUTTER_WIDTH = 60;
export const MIN_WIDTH = 48;
const MAX_FITTED_WIDTH = 260;
const CHARACTER_WIDTH = 7;
/** Short words have wider letters than the average allows for. */
const CELL_PADDING = 28;
/** What frozen columns must leave of the view for the others. */
const SCROLLING_ROOM = 120;

export interface PlacedColumn {
	readonly name: string;
	readonly facts: GridColumn;
	readonly kind: ColumnKind;
	/** Among those on show. */
	readonly place: number;
	/** Where its cell is in a row. */
	readonly index: number;
	readonly left: number;
	readonly width: number;
	readonly isFrozen: boolean;
}

export function placeColumns(
	columns: readonly GridColumn[],
	lengths: readonly number[],
	layout: Omit<GridLayout, "sort">,
	viewWidth: number,
): PlacedColumn[] {
	const widths = new Map(layout.widths);
	const ordered = inOrder(columns, layout.order);
	const shown = ordered.filter(({ name }) => !layout.hidden.includes(name));
	const frozen = layout.frozen ?? namingColumns(shown);
	let right = GUTTER_WIDTH;
	return (shown.length > 0 ? shown : ordered).map((facts, place) => {
		const [index, left, { name }] = [columns.indexOf(facts), right, facts];
		const width = Math.max(MIN_WIDTH, widths.get(name) ?? fittedWidth(facts, lengths[index] ?? 0));
		right += width;
		const isFrozen = place < frozen && right <= viewWidth - SCROLLING_ROOM;
		return { name, facts, kind: kindOf(facts), place, index, left, width, isFrozen };
	});
}

/** How many it takes to tell whose row it is: a number alone says little. */
function namingColumns([first, second]: readonly GridColumn[]): number {
	const isNumbered = first?.role === "id" && !first.types.includes("string");
	return isNumbered && second && kindOf(second) === "text" ? 2 : 1;
}

/** Those that `order` doesn't know keep their own, after the rest. */
export function inOrder(columns: readonly GridColumn[], order: readonly string[]): GridColumn[] {
	const rank = ({ name }: GridColumn) =>
		order.includes(name) ? order.indexOf(name) : order.length;
	return columns.toSorted((a, b) => rank(a) - rank(b));
}

export function rightOf(column: PlacedColumn | undefined): number {
	return column ? column.left + column.width : GUTTER_WIDTH;
}

export function frozenWidth(columns: readonly PlacedColumn[]): number {
	return rightOf(columns.findLast(({ isFrozen }) => isFrozen));
}

/** The attributes that size one of a column's cells, and hold it in view if it is frozen. */
export function standingOf({ width, left, isFrozen, kind }: PlacedColumn) {
	const style = isFrozen ? { width, left } : { width };
	return { style, "data-kind": kind, "data-frozen": isFrozen || undefined };
}

/** What a header says above its label. */
export function captionOf(column: GridColumn): string {
	return [column.role === "derived" ? "Derived" : groupOf(column), unitOf(column)]
		.filter(Boolean)
		.join(" · ");
}

function fittedWidth(column: GridColumn, length: number): number {
	const header = Math.max(labelOfColumn(column).length, captionOf(column).length * 0.85);
	const hasIcon = ["reference", "colour", "file", "json"].includes(kindOf(column));
	const needed = Math.max(
		header * CHARACTER_WIDTH + CELL_PADDING + 20,
		length * CHARACTER_WIDTH + CELL_PADDING + (hasIcon ? 16 : 0),
	);
	return Math.round(Math.min(MAX_FITTED_WIDTH, Math.max(72, needed)));
}
