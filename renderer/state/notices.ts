import { create } from "zustand";

export interface Notice {
	readonly tone: "done" | "error";
	readonly title: string;
	readonly detail?: string;
	readonly action?: { readonly label: string; run(): void };
}

interface Notices {
	/** The latest only: it stands in a corner until it is dismissed or, if all is well, fades. */
	readonly notice: Notice | undefined;
	/** A few words in the status bar. */
	readonly status: string;
}

export const useNotices = create<Notices>(() => ({ notice: undefined, status: "" }));

export function notify(notice: Notice | undefined): void {
	useNotices.setState({ notice });
}

export function announce(status: string): void {
	useNotices.setState({ status });
}
