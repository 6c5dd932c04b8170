import { distance } from "../../../sim/shared/vector.ts";
import type { Point } from "../geometry.ts";
import { clamp, type Limits, snap } from "../snap.ts";
import type { Picked } from "./picking.ts";
import type { Fence, Piece } from "./plan.ts";

// In pixels.
const GRID_STEP = 3;
const JOIN_REACH = 6;
const ALIGN_REACH = 3;

/** What draws a moving point to itself. */
export interface Magnets {
	/** It lands on one of these. */
	readonly joins: readonly Point[];
	/** It lines up with one of these, across or down. */
	readonly aligns: readonly Point[];
}

export interface Snapping {
	/** Pixels to a unit. */
	readonly scale: number;
	/** Without any, values are still rounded, but only to the pixel. */
	readonly magnets: Magnets | undefined;
	readonly fence: Fence;
}

export interface Snapped {
	readonly at: Point;
	/** The magnets that hold it there. */
	readonly guides: readonly Point[];
}

export function snapPoint(point: Point, { scale, magnets, fence }: Snapping): Snapped {
	const join = nearest(magnets?.joins, JOIN_REACH / scale, (other) => distance(other, point));
	const [across, down] = (["x", "y"] as const).map(
		(axis) =>
			join ??
			nearest(magnets?.aligns, ALIGN_REACH / scale, (other) => Math.abs(other[axis] - point[axis])),
	);
	const grain = (magnets ? GRID_STEP : 1) / scale;
	const at = {
		x: across ? clamp(across.x, fence.x) : snap(point.x, grain, fence.x),
		y: down ? clamp(down.y, fence.y) : snap(point.y, grain, fence.y),
	};
	return { at, guides: [...new Set([across, down])].filter((guide) => guide !== undefined) };
}

/** A round offset that keeps all of `points` inside the fence, so that their shape never changes. */
export function snapOffset(points: readonly Point[], offset: Point, snapping: Snapping): Point {
	const grain = (snapping.magnets ? GRID_STEP : 1) / snapping.scale;
	const along = (axis: "x" | "y") => {
		const values = points.map((point) => point[axis]);
		return snap(offset[axis], grain, roomFor(values, snapping.fence[axis]));
	};
	return { x: along("x"), y: along("y") };
}

export function roomFor(values: readonly number[], limits: Limits): Limits {
	const { minimum = -Infinity, maximum = Infinity } = limits;
	return {
		...limits,
		minimum: Math.min(0, minimum - Math.min(...values)),
		maximum: Math.max(0, maximum - Math.max(...values)),
	};
}

/** Corners join other shapes' corners. A pin lines up with the rest of its shape, and a spot with other spots. */
export function magnetsFor(pieces: readonly Piece[], { piece, pin }: Picked): Magnets {
	const fellows = piece.shape === "spot" ? pieces.filter(({ shape }) => shape === "spot") : [piece];
	return {
		joins: piece.shape === "area" ? cornersOf(pieces.filter((other) => other !== piece)) : [],
		aligns: fellows
			.flatMap(({ pins }) => pins)
			.filter((other) => other !== pin && !other.loose)
			.map(({ at }) => at),
	};
}

export function cornersOf(pieces: readonly Piece[]): Point[] {
	return pieces.flatMap(({ shape, pins }) => (shape === "area" ? pins.map(({ at }) => at) : []));
}

function nearest(points: readonly Point[] = [], reach: number, gapTo: (point: Point) => number) {
	return points.filter((point) => gapTo(point) <= reach).sort((a, b) => gapTo(a) - gapTo(b))[0];
}
