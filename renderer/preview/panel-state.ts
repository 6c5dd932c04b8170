// How the designer has set the right-hand panel, apart from the run that it shows.
import { create } from "zustand";
import type { RecordKey } from "../compiler/views.ts";
import { useTabs } from "../state/tabs.ts";

export type ReadoutPage = "why" | "metrics" | "compare";

interface Panel {
	/** It covers the tree and the editor. */
	readonly isEnlarged: boolean;
	/** The record that shows the preview in place of a result of its own, such as a curve's values. */
	readonly watched: RecordKey | undefined;
	readonly page: ReadoutPage;
	/** The figure that the line under the pointer speaks of. */
	readonly pointedOut: string | undefined;
	/** The last link followed from a run. That run stays on show, even if it doesn't refer to the record. */
	readonly lastLink:
		| { readonly record: RecordKey; readonly scenario: string | undefined }
		| undefined;
}

export const usePanel = create<Panel>(() => ({
	isEnlarged: false,
	watched: undefined,
	page: "why",
	pointedOut: undefined,
	lastLink: undefined,
}));

export function changePanel(change: Partial<Panel>): void {
	usePanel.setState(change);
}

export function toggleEnlarged(): void {
	usePanel.setState(({ isEnlarged }) => ({ isEnlarged: !isEnlarged }));
}

// Whoever opens a record, by the palette or a link, wants to see it.
useTabs.subscribe(
	(now, before) => now.active !== before.active && changePanel({ isEnlarged: false }),
);
