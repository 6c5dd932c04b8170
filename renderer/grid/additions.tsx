// What other parts of the app hang on a collection's grid.
import type { ComponentType } from "react";
import { ChartButton, ChartUnderGrid, chartEntries } from "../column-chart/grid-pieces.tsx";
import type { GridColumn } from "../compiler/grid/views.ts";
import type { MenuEntry } from "../controls/menu.tsx";
import { AddDerivedButton, derivedColumnEntries } from "../derived/grid-pieces.tsx";
import { FieldsButton, fieldEntries } from "../shape/grid-pieces.tsx";
import { SheetMenu } from "../sheets/sheet-menu.tsx";

export type GridPiece = ComponentType<{ readonly collection: string }>;

/** At the right of the toolbar, where there is room for an icon button each. */
export const TOOLBAR_PIECES: readonly GridPiece[] = [
	FieldsButton,
	AddDerivedButton,
	ChartButton,
	SheetMenu,
];

/** After a column's own entries, in its menu. */
export const COLUMN_MENUS: readonly ((collection: string, column: GridColumn) => MenuEntry[])[] = [
	fieldEntries,
	derivedColumnEntries,
	chartEntries,
];

/** Under the grid. Each sets its own height, and draws nothing while it is closed. */
export const PANELS: readonly GridPiece[] = [ChartUnderGrid];
