import { type Piece, pointsOf } from "./plan.ts";

/** The saved pieces that no piece now coincides with. By shape, since a removal renumbers the rest. */
export function departures(saved: readonly Piece[], now: readonly Piece[]): Piece[] {
	const standing = new Set(now.map(footprintOf));
	return saved.filter(
		(piece) => piece.pins.some(({ loose }) => !loose) && !standing.has(footprintOf(piece)),
	);
}

function footprintOf(piece: Piece): string {
	return `${piece.shape} ${pointsOf(piece).map(({ x, y }) => [x, y])}`;
}
