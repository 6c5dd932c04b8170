import type { Actions } from "../actions/action.ts";
import { openCollection } from "../state/navigation.ts";
import { activeTab } from "../state/tabs.ts";
import { changeGrid, selectRow } from "./grid-state.ts";

export const GRID_ACTIONS = {
	grid: {
		label: "Show this record in its grid",
		menu: "View",
		shortcuts: [{ key: "G" }],
		applies: () => activeTab()?.record !== undefined,
		run: showInGrid,
	},
} satisfies Actions;

/** Opens the grid of the record on show, at its row. */
export async function showInGrid(): Promise<void> {
	const record = activeTab()?.record;
	if (!record) return;
	changeGrid(record.collection, { search: "", filters: undefined });
	selectRow(record.collection, record.id);
	await openCollection(record.collection);
}
