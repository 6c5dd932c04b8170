import { useState } from "react";
import type { Path } from "../../../core/json/pointer.ts";
import { select, useSelection } from "../../state/index.ts";
import { keyOf, type Picked, pickedAt, pickedByKey } from "./picking.ts";
import type { Piece } from "./plan.ts";

/** The app's selection, as a piece. Several loose pins may share a path, so the one picked here is remembered. */
export function usePicking(pieces: readonly Piece[]) {
	const { path } = useSelection();
	const [last, setLast] = useState<{ readonly path: Path; readonly key: string }>();
	const remembered = last && last.path === path ? pickedByKey(pieces, last.key) : undefined;
	const picked = remembered ?? (path && pickedAt(pieces, path));

	function pick(next: Picked | undefined) {
		const chosen = next && { path: (next.pin ?? next.piece).path, key: keyOf(next) };
		setLast(chosen);
		select(chosen?.path, "visual");
	}

	return { picked, pick };
}
