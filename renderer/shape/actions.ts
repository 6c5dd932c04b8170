import type { Action, Actions } from "../actions/action.ts";
import { activeCollection } from "../state/tabs.ts";
import { showAddField, showFields, showNewCollection, showNewExport } from "./open.tsx";

export const SHAPE_ACTIONS = {
	newCollection: { label: "New collection…", menu: "File", run: showNewCollection },
	newExport: { label: "Add an export…", menu: "File", run: showNewExport },
	addField: onCollection("Add a field…", showAddField),
	fields: onCollection("Edit, rename or remove fields…", showFields),
} satisfies Actions;

function onCollection(label: string, show: (collection: string) => unknown): Action {
	const run = () => {
		const collection = activeCollection();
		return collection !== undefined && show(collection);
	};
	return { label, menu: "Edit", applies: () => activeCollection() !== undefined, run };
}
