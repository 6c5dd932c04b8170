import { Columns3, PencilLine, Plus, Settings2, Trash2 } from "lucide-react";
import type { GridColumn } from "../compiler/grid/views.ts";
import { IconButton } from "../controls/button.tsx";
import type { MenuEntry } from "../controls/menu.tsx";
import { showAddField, showField, showFields, showRemoveField } from "./open.tsx";

export function FieldsButton({ collection }: { readonly collection: string }) {
	return (
		<IconButton
			icon={Columns3}
			label="Fields"
			caption="Fields"
			onClick={() => showFields(collection)}
		/>
	);
}

export function fieldEntries(collection: string, column: GridColumn): MenuEntry[] {
	const add = { label: "Add a field…", icon: Plus, run: () => showAddField(collection) };
	if (column.role === "derived" || column.role === "mark" || column.path.length === 0) return [add];
	const address = { collection, place: column.path.map(String) };
	const remove = () => showRemoveField(column.field.label, address);
	return [
		{ label: "Rename field…", icon: PencilLine, run: () => showField("rename", address) },
		{ label: "Change type or settings…", icon: Settings2, run: () => showField("edit", address) },
		...(column.role === "id" ? [] : [{ label: "Remove field…", icon: Trash2, run: remove }]),
		add,
	];
}
