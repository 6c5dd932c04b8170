import { create } from "zustand";
import type { Path } from "../../core/json/pointer.ts";
import type { CellSpan } from "../compiler/grid/views.ts";
import { type Bookmark, isSameRecord, type RecordKey } from "../compiler/views.ts";

export type ViewName = "visual" | "form" | "text";

export type Tab = RecordTab | FileTab | GridTab;

interface RecordTab extends TabFacts {
	readonly record: RecordKey;
	readonly grid?: undefined;
}

interface FileTab extends TabFacts {
	readonly record: undefined;
	readonly grid?: undefined;
	readonly file: string;
}

interface GridTab extends TabFacts {
	readonly record: undefined;
	/** The collection's name. */
	readonly grid: string;
	/** The id of the selected row, which the preview follows. */
	readonly row: string | undefined;
}

interface TabFacts {
	readonly id: number;
	/** A record's is unknown until it has been on show. */
	readonly file: string | undefined;
	readonly view: ViewName;
	/** A tab that has only been looked at gives way to the next one opened. */
	readonly kept: boolean;
}

interface Tabs {
	readonly tabs: readonly Tab[];
	readonly active: number | undefined;
}

export const useTabs = create<Tabs>(() => ({ tabs: [], active: undefined }));

/** Where an edit was made, so that undoing it can go back there. */
export interface Subject {
	readonly tab: Tab | undefined;
	readonly path?: Path;
	/** The record came or went with the edit. */
	readonly existence?: "added" | "removed";
	/** For an edit in a grid: what to select there once it is undone, and once it is redone. */
	readonly cells?: { readonly before: CellSpan; readonly after: CellSpan };
}

let lastId = 0;

export function tabForRecord({ collection, id }: RecordKey): Tab {
	const record = { collection, id };
	const candidates = [activeTab(), ...useTabs.getState().tabs];
	const open = candidates.find((tab) => isSameRecord(tab?.record, record));
	return open ?? { id: ++lastId, record, file: undefined, view: "visual", kept: false };
}

export function tabForFile(file: string): Tab {
	const open = useTabs.getState().tabs.find((tab) => !tab.record && tab.file === file);
	return open ?? { id: ++lastId, record: undefined, file, view: "text", kept: false };
}

export function tabForCollection(grid: string): Tab {
	const open = useTabs.getState().tabs.find((tab) => tab.grid === grid);
	const facts = { record: undefined, file: undefined, view: "form", kept: true } as const;
	return open ?? { ...facts, id: ++lastId, grid, row: undefined };
}

export function activeTab(): Tab | undefined {
	const { tabs, active } = useTabs.getState();
	return tabs.find(({ id }) => id === active);
}

export function useActiveTab(): Tab | undefined {
	return useTabs(({ tabs, active }) => tabs.find(({ id }) => id === active));
}

/** The collection whose grid, or one of whose records, is on show. */
export function activeCollection(): string | undefined {
	const tab = activeTab();
	return tab?.grid ?? tab?.record?.collection;
}

export function bookmarkOf(tab: Tab | undefined): Bookmark | undefined {
	if (tab?.grid === undefined) return tab?.record && { tab: tab.id, record: tab.record };
	if (tab.row === undefined) return undefined;
	return { tab: undefined, record: { collection: tab.grid, id: tab.row } };
}

export function activate(tab: Tab): void {
	useTabs.setState(({ tabs }) => {
		if (tabs.some(({ id }) => id === tab.id)) return { active: tab.id };
		return { tabs: [...tabs.filter(({ kept }) => kept), tab], active: tab.id };
	});
}

export function closeTab(id: number | undefined): void {
	useTabs.setState(({ tabs, active }) => {
		const others = tabs.filter((tab) => tab.id !== id);
		const neighbour = others[tabs.findIndex((tab) => tab.id === id)] ?? others.at(-1);
		return { tabs: others, active: active === id ? neighbour?.id : active };
	});
}

export function keepTab(id: number | undefined): void {
	if (useTabs.getState().tabs.some((tab) => tab.id === id && !tab.kept)) {
		changeTab(id, (tab) => ({ ...tab, kept: true }));
	}
}

/** From a grid, it opens the selected row. */
export function showView(view: ViewName): void {
	const row = activeTab()?.grid === undefined ? undefined : bookmarkOf(activeTab());
	if (row) activate(tabForRecord(row.record));
	changeTab(useTabs.getState().active, (tab) => (tab.record ? { ...tab, view } : tab));
}

export function changeTab(id: number | undefined, change: (tab: Tab) => Tab): void {
	useTabs.setState(({ tabs }) => ({
		tabs: tabs.map((tab) => (tab.id === id ? change(tab) : tab)),
	}));
}
