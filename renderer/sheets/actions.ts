import type { Action, Actions } from "../actions/action.ts";
import { activeCollection } from "../state/tabs.ts";
import { exportSheet } from "./export-sheet.ts";
import { startCurveImport, startImport } from "./start-import.tsx";

export const SHEET_ACTIONS = {
	importSheet: onCollection("Import a spreadsheet…", (collection) => startImport({ collection })),
	collectionFromSheet: {
		label: "New collection from a spreadsheet…",
		menu: "File",
		run: () => startImport({ collection: undefined }),
	},
	curvesFromSheet: {
		label: "Import curves from a spreadsheet…",
		menu: "File",
		run: startCurveImport,
	},
	exportXlsx: onCollection("Export collection as Excel (.xlsx)", (name) =>
		exportSheet(name, "xlsx"),
	),
	exportCsv: onCollection("Export collection as CSV", (name) => exportSheet(name, "csv")),
} satisfies Actions;

function onCollection(label: string, act: (collection: string) => unknown): Action {
	const run = () => {
		const collection = activeCollection();
		return collection !== undefined && act(collection);
	};
	return { label, menu: "File", applies: () => activeCollection() !== undefined, run };
}
