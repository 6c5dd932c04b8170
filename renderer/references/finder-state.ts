import { create } from "zustand";
import type { NamedRecord } from "../compiler/views.ts";
import { changeLayout, useLayout } from "../state/layout.ts";

export type Quest =
	| { readonly kind: "uses"; readonly record: NamedRecord }
	| { readonly kind: "unused" }
	| { readonly kind: "search" };

/** The finder takes the bottom panel in turn with the drawers. */
export const useFinder = create<{ quest: Quest | undefined; query: string }>(() => ({
	quest: undefined,
	query: "",
}));

export function showFinder(quest: Quest | undefined): void {
	if (quest) changeLayout({ drawer: undefined });
	useFinder.setState({ quest });
}

export function showUses({ collection, id, label }: NamedRecord): void {
	showFinder({ kind: "uses", record: { collection, id, label } });
}

useLayout.subscribe(({ drawer }) => drawer && showFinder(undefined));
