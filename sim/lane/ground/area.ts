import type { Bounds } from "../../shared/pen.ts";
import { add, clamp, scale, subtract, type Vector } from "../../shared/vector.ts";

export interface Segment {
	readonly from: Vector;
	readonly to: Vector;
}

/** A polygon, made ready to be asked about. */
export interface Area {
	readonly edges: readonly Segment[];
	readonly box: Bounds;
}

export function areaOf(corners: readonly Vector[]): Area {
	return { edges: segmentsAlong([...corners, ...corners.slice(0, 1)]), box: boxRound(corners, 0) };
}

/** From each point to the next. */
export function segmentsAlong(points: readonly Vector[]): Segment[] {
	const copies = points.map(({ x, y }) => ({ x, y }));
	return copies.slice(1).map((to, index) => ({ from: copies[index] ?? to, to }));
}

export function boxRound(points: readonly Vector[], margin: number): Bounds {
	const xs = points.map(({ x }) => x);
	const ys = points.map(({ y }) => y);
	return {
		min: { x: Math.min(...xs) - margin, y: Math.min(...ys) - margin },
		max: { x: Math.max(...xs) + margin, y: Math.max(...ys) + margin },
	};
}

export function isNearBox({ min, max }: Bounds, { x, y }: Vector, gap: number): boolean {
	return x >= min.x - gap && x <= max.x + gap && y >= min.y - gap && y <= max.y + gap;
}

/** A point is inside if a line from it to the right crosses an odd number of edges. */
export function contains({ edges, box }: Area, point: Vector): boolean {
	if (!isNearBox(box, point, 0)) return false;
	let isInside = false;
	for (const { from, to } of edges) {
		if (from.y > point.y === to.y > point.y) continue;
		const crossingX = from.x + ((point.y - from.y) / (to.y - from.y)) * (to.x - from.x);
		if (point.x < crossingX) isInside = !isInside;
	}
	return isInside;
}

/** How far along the segment's line a point lies: 0 level with its start, and 1 with its end. */
export function shareAlong({ from, to }: Segment, point: Vector): number {
	const dx = to.x - from.x;
	const dy = to.y - from.y;
	const lengthSquared = dx * dx + dy * dy;
	return lengthSquared === 0
		? 0
		: ((point.x - from.x) * dx + (point.y - from.y) * dy) / lengthSquared;
}

export function pointAlong({ from, to }: Segment, share: number): Vector {
	return add(from, scale(subtract(to, from), clamp(share, 0, 1)));
}

export function closestPoint(segment: Segment, point: Vector): Vector {
	return pointAlong(segment, shareAlong(segment, point));
}

export function distanceTo(segment: Segment, point: Vector): number {
	const { from, to } = segment;
	const share = clamp(shareAlong(segment, point), 0, 1);
	const dx = from.x + (to.x - from.x) * share - point.x;
	const dy = from.y + (to.y - from.y) * share - point.y;
	return Math.sqrt(dx * dx + dy * dy);
}

/** Touching counts as crossing, and running along the same line does not. */
export function cross(a: Segment, b: Segment): boolean {
	return straddles(a, b) && straddles(b, a);
}

function straddles(line: Segment, { from, to }: Segment): boolean {
	const start = sideOf(line, from);
	const end = sideOf(line, to);
	return start * end <= 0 && start !== end;
}

/** Its sign is the side of the line, and its size the distance from it times the segment's length. */
export function sideOf({ from, to }: Segment, point: Vector): number {
	return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
