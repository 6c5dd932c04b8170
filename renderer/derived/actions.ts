import type { Actions } from "../actions/action.ts";
import { changeChart } from "../column-chart/chart-state.ts";
import { openCollection } from "../state/navigation.ts";
import { activeCollection } from "../state/tabs.ts";
import { addColumn } from "./column-life.tsx";

export const DERIVED_ACTIONS = {
	addDerivedColumn: { label: "Add a derived column…", menu: "Edit", ...onCollection(addColumn) },
	chart: { label: "Chart this collection", menu: "View", ...onCollection(showChart) },
} satisfies Actions;

function showChart(collection: string): void {
	openCollection(collection);
	changeChart(collection, { isOpen: true });
}

function onCollection(act: (collection: string) => void) {
	return {
		applies: () => activeCollection() !== undefined,
		run() {
			const collection = activeCollection();
			if (collection !== undefined) act(collection);
		},
	};
}
