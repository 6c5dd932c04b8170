import type { ReactNode } from "react";
import { create } from "zustand";

/** A dialog that needs more than a question does. There is one at a time. */
export const useDialog = create<{ serial: number; shown: ReactNode }>(() => ({
	serial: 0,
	shown: undefined,
}));

export function showDialog(shown: ReactNode): void {
	useDialog.setState(({ serial }) => ({ serial: serial + 1, shown }));
}

export function closeDialog(): void {
	useDialog.setState({ shown: undefined });
}
