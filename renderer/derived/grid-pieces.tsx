import { Pencil, SquareFunction, Trash2 } from "lucide-react";
import type { GridColumn } from "../compiler/grid/views.ts";
import { IconButton } from "../controls/button.tsx";
import type { MenuEntry } from "../controls/menu.tsx";
import { addColumn, editColumn, removeColumn } from "./column-life.tsx";

export function AddDerivedButton({ collection }: { collection: string }) {
	return (
		<IconButton
			icon={SquareFunction}
			label="Add a derived column"
			caption="Derived"
			onClick={() => addColumn(collection)}
		/>
	);
}

export function derivedColumnEntries(collection: string, { role, name }: GridColumn): MenuEntry[] {
	if (role !== "derived") return [];
	return [
		{ label: "Edit or rename…", icon: Pencil, run: () => editColumn(collection, name) },
		{ label: "Remove column", icon: Trash2, run: () => removeColumn(collection, name) },
	];
}
