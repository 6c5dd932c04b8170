import { useLayoutEffect } from "react";
import { create } from "zustand";
import type { Point } from "../../canvas/geometry.ts";

/** Points that a formula or a paste would give. The plot and the values show them; the record is untouched. */
export const useProposal = create<{ readonly points: readonly Point[] | undefined }>(() => ({
	points: undefined,
}));

/** With `holdsLastGood`, the plot stays still through the keystrokes that leave no points. */
export function usePropose(points: readonly Point[] | undefined, holdsLastGood: boolean): void {
	useLayoutEffect(() => {
		if (points || !holdsLastGood) useProposal.setState({ points });
	}, [points, holdsLastGood]);
	useLayoutEffect(() => () => useProposal.setState({ points: undefined }), []);
}
