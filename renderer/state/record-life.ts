// Adding, copying and deleting whole records.
import type { FileChange } from "../../core/edit/edit-record.ts";
import type { Result } from "../../core/result.ts";
import { counted, keyInWords } from "../../core/schema/words.ts";
import type { NamedRecord } from "../compiler/views.ts";
import { useCompiled } from "./compiled.ts";
import { compiler } from "./compiler-link.ts";
import { applyChanges, recordStep } from "./documents.ts";
import { freshChanges, inTurn } from "./edit-queue.ts";
import { openTab } from "./navigation.ts";
import { announce, notify } from "./notices.ts";
import { ask } from "./questions.ts";
import { closeTab, type Subject, tabForRecord } from "./tabs.ts";

/** A blank record, or a copy of `original`. */
export async function addRecord(collection: string, original?: NamedRecord): Promise<void> {
	const taken = new Set(useCompiled.getState().listings.get(collection)?.ids);
	const reply = await ask({
		title: original ? `Duplicate ${original.label}` : `New record in ${keyInWords(collection)}`,
		detail: "Other records and the game refer to it by its id.",
		input: {
			label: "Id",
			initial: await compiler().freeId(collection, original?.id),
			objection: (id) => (taken.has(id) ? `There is already a record '${id}'.` : undefined),
		},
		answers: [{ label: original ? "Duplicate" : "Add", variant: "primary" }],
	});
	if (!reply) return;
	const record = { collection, id: reply.text };
	const tab = { ...tabForRecord(record), kept: true };
	const adding = () => compiler().add(record, original?.id);
	if (await change(`Add ${record.id}`, { tab, existence: "added" }, adding)) await openTab(tab);
}

export async function deleteRecord({ collection, id, label }: NamedRecord): Promise<void> {
	const record = { collection, id };
	const uses = await compiler().uses(record);
	const users = new Set(uses.map((use) => `${use.label} (${keyInWords(use.collection)})`));
	if (users.size > 0) {
		const reply = await ask({
			title: `Delete ${label}?`,
			detail: `It is in use. ${counted(users.size, "record")} would be left with an error:`,
			list: [...users],
			answers: [{ label: "Delete", variant: "danger" }],
		});
		if (!reply) return;
	}
	const tab = tabForRecord(record);
	const removing = () => compiler().remove(record);
	if (!(await change(`Delete ${label}`, { tab, existence: "removed" }, removing))) return;
	closeTab(tab.id);
	announce(`Deleted ${label}. Undo brings it back.`);
}

function change(label: string, subject: Subject, workOut: () => Promise<Result<FileChange[]>>) {
	return inTurn(async () => {
		const changes = await freshChanges(workOut);
		if (changes.ok) recordStep(applyChanges(changes.value), { label }, subject);
		else notify({ tone: "error", title: "That can't be done", detail: changes.message });
		return changes.ok;
	});
}
