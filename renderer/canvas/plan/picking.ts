import { type Path, startsWith } from "../../../core/json/pointer.ts";
import type { RecordProblem } from "../../compiler/views.ts";
import type { Piece, Pin } from "./plan.ts";

export interface Picked {
	readonly piece: Piece;
	/** Undefined when an area or a line is picked as a whole. */
	readonly pin: Pin | undefined;
}

export function keyOf({ piece, pin }: Picked): string {
	return (pin ?? piece).key;
}

/** The innermost piece that `path` leads into. */
export function pickedAt(pieces: readonly Piece[], path: Path): Picked | undefined {
	const piece = pieces
		.filter((each) => startsWith(path, each.path))
		.reduce<Piece | undefined>(
			(best, each) => (best && best.path.length >= each.path.length ? best : each),
			undefined,
		);
	if (!piece) return undefined;
	const pin = piece.pins.find((each) => startsWith(path, each.path));
	return { piece, pin: piece.shape === "spot" ? (pin ?? piece.pins[0]) : pin };
}

export function pickedByKey(pieces: readonly Piece[], key: string): Picked | undefined {
	for (const piece of pieces) {
		const pin = piece.pins.find((each) => each.key === key);
		if (pin || piece.key === key) return { piece, pin };
	}
	return undefined;
}

/** The worst problem of each piece and pin, by its key. A piece has those of its pins too. */
export function problemsByKey(pieces: readonly Piece[], problems: readonly RecordProblem[]) {
	const byKey = new Map<string, RecordProblem>();
	for (const problem of problems) {
		const found = pickedAt(pieces, problem.path);
		for (const key of found ? [found.piece.key, keyOf(found)] : []) {
			if (byKey.get(key)?.severity !== "error") byKey.set(key, problem);
		}
	}
	return byKey;
}
