import type { Bounds } from "../../shared/pen.ts";
import { add, clamp, direction, distance, scale, type Vector } from "../../shared/vector.ts";
import {
	type Area,
	closestPoint,
	contains,
	cross,
	distanceTo,
	isNearBox,
	type Segment,
	shareAlong,
	sideOf,
} from "./area.ts";

/** A body that was set exactly against something may still overlap it by this, through rounding. */
export const ROUNDING = 1e-6;

/** Where a body can be: within the map's edge, and out of its walls. */
export interface Walls {
	readonly edge: Bounds;
	readonly areas: readonly Area[];
}

export function hasRoom({ edge, areas }: Walls, at: Vector, radius: number): boolean {
	const touches = (wall: Area) =>
		isNearBox(wall.box, at, radius) &&
		(contains(wall, at) || wall.edges.some((side) => distanceTo(side, at) < radius));
	return isNearBox(edge, at, 0) && !areas.some(touches);
}

/** Whether a body can walk straight from one point to the other. */
export function isClear({ areas }: Walls, from: Vector, to: Vector, radius: number): boolean {
	const left = Math.min(from.x, to.x) - radius;
	const right = Math.max(from.x, to.x) + radius;
	const top = Math.min(from.y, to.y) - radius;
	const bottom = Math.max(from.y, to.y) + radius;
	for (const wall of areas) {
		const { min, max } = wall.box;
		if (max.x < left || min.x > right || max.y < top || min.y > bottom) continue;
		if (blocks(wall, { from, to }, radius)) return false;
	}
	return true;
}

/** A wall is in the way if the walk crosses one of its sides, or clips one of its corners. */
function blocks(wall: Area, walk: Segment, radius: number): boolean {
	const clipping = (radius - ROUNDING) * distance(walk.from, walk.to);
	for (const side of wall.edges) {
		if (cross(walk, side)) return true;
		if (Math.abs(sideOf(walk, side.from)) >= clipping) continue;
		const share = shareAlong(walk, side.from);
		if (share > 0 && share < 1) return true;
	}
	return false;
}

/** Where a body ends up that tries to go to `wanted`. It slides along a wall, and never gets through one. */
export function slide(walls: Walls, from: Vector, wanted: Vector, radius: number): Vector {
	const reach = radius + Math.abs(wanted.x - from.x) + Math.abs(wanted.y - from.y);
	let to = wanted;
	let isNearWall = false;
	for (const wall of walls.areas) {
		if (!isNearBox(wall.box, wanted, reach)) continue;
		isNearWall = true;
		to = pushedClear(wall, to, radius);
	}
	to = ontoMap(walls, to);
	return !isNearWall || isClear(walls, from, to, 0) ? to : from;
}

export function ontoMap({ edge }: Walls, at: Vector): Vector {
	if (isNearBox(edge, at, 0)) return at;
	return { x: clamp(at.x, edge.min.x, edge.max.x), y: clamp(at.y, edge.min.y, edge.max.y) };
}

function pushedClear(wall: Area, start: Vector, radius: number): Vector {
	let at = start;
	for (const side of wall.edges) {
		if (distanceTo(side, at) >= radius - ROUNDING) continue;
		const contact = closestPoint(side, at);
		at = add(contact, scale(direction(contact, at), radius));
	}
	return at;
}
