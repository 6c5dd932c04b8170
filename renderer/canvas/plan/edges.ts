import { closestPoint, distanceTo, type Segment } from "../../../sim/lane/ground/area.ts";
import type { Point } from "../geometry.ts";
import { type Piece, pointsOf } from "./plan.ts";

export interface Edge extends Segment {
	/** The index that a pin added on it would take. */
	readonly index: number;
}

export function edgesOf(piece: Piece): Edge[] {
	if (piece.shape === "spot") return [];
	const points = pointsOf(piece);
	const ends = piece.shape === "area" ? [...points, ...points.slice(0, 1)] : points;
	const first = piece.from ? 0 : 1;
	return ends.slice(1).map((to, index) => ({ from: ends[index] ?? to, to, index: index + first }));
}

/** The nearest point of a piece's edges. */
export function onEdge(piece: Piece, point: Point): { edge: Edge; at: Point } | undefined {
	const [edge] = edgesOf(piece).sort((a, b) => distanceTo(a, point) - distanceTo(b, point));
	return edge && { edge, at: closestPoint(edge, point) };
}

export function middleOf({ from, to }: Segment): Point {
	return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}
