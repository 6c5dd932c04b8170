import { FolderPlus } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { EmptyState } from "../controls/empty-state.tsx";
import { startImport } from "../sheets/start-import.tsx";
import { showNewCollection } from "./open.tsx";

export function NoCollections() {
	const action = (
		<>
			<Button variant="primary" onClick={showNewCollection}>
				New collection
			</Button>
			<Button onClick={() => startImport({ collection: undefined })}>Import a spreadsheet…</Button>
		</>
	);
	return (
		<EmptyState icon={FolderPlus} title="Start with a collection" action={action}>
			A collection is a table of one kind of thing: items, enemies, quests. Name it and its fields,
			then type rows in, or paste them from a spreadsheet.
		</EmptyState>
	);
}
