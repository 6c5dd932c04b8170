import { textEditBetween } from "../../core/json/edit.ts";
import { textOf } from "../documents/document.ts";
import { afterRedo, afterUndo, type Step } from "../documents/history.ts";
import { changeGrid } from "../grid/grid-state.ts";
import { restore, useDocuments } from "./documents.ts";
import { inTurn } from "./edit-queue.ts";
import { isGestureOpen } from "./editing.ts";
import { goToOffset, openTab } from "./navigation.ts";
import { announce } from "./notices.ts";
import { select } from "./selection.ts";
import {
	activeTab,
	closeTab,
	type Subject,
	type Tab,
	tabForCollection,
	tabForRecord,
	useTabs,
} from "./tabs.ts";

type Side = "before" | "after";

export function undo(): void {
	travel("before");
}

export function redo(): void {
	travel("after");
}

function travel(side: Side): void {
	if (isGestureOpen()) return;
	inTurn(() => {
		const { history } = useDocuments.getState();
		const step = (side === "before" ? history.done : history.undone).at(-1);
		if (!step) return;
		useDocuments.setState({ history: side === "before" ? afterUndo(history) : afterRedo(history) });
		restore(step.revisions, side);
		announce(`${side === "before" ? "Undid" : "Redid"}: ${step.label}`);
		reveal(step, side);
	});
}

async function reveal({ subject, revisions }: Step<Subject>, side: Side): Promise<void> {
	if (!subject.tab) return;
	const tab = current(subject.tab);
	if (subject.existence === (side === "before" ? "added" : "removed")) return closeTab(tab.id);
	if (!(await openTab(tab))) return;
	if (tab.grid !== undefined) return changeGrid(tab.grid, { sought: subject.cells?.[side] });
	const shown = activeTab();
	if (shown?.view !== "text") return subject.path && select(subject.path, "shell");
	const revision = revisions.find(({ file }) => file === shown.file);
	const from = textOf(side === "before" ? revision?.after : revision?.before);
	const edit = textEditBetween(from ?? "", textOf(revision?.[side]) ?? "");
	if (revision && edit) goToOffset(revision.file, edit.offset + edit.text.length);
}

/** The tab itself if it is still open, or the one that has its record now, or itself once more. */
function current(tab: Tab): Tab {
	if (tab.grid !== undefined) return tabForCollection(tab.grid);
	const { tabs } = useTabs.getState();
	const successor = tab.record && tabForRecord(tab.record);
	const isHeir = (other: Tab) => other === successor || (!tab.record && other.file === tab.file);
	return tabs.find(({ id }) => id === tab.id) ?? tabs.find(isHeir) ?? tab;
}
