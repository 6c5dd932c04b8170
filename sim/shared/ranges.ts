import { distance, type Vector } from "./vector.ts";

/** The least range that takes in a unit: from `from` to the edge of its collision circle. */
export function reachTo(from: Vector, other: Vector, otherRadius: number): number {
	return distance(from, other) - otherRadius;
}

/** Every range reaches to the other unit's collision circle, and one exactly at it is in range. */
export function isInRange(
	from: Vector,
	other: Vector,
	otherRadius: number,
	range: number,
): boolean {
	return reachTo(from, other, otherRadius) <= range;
}
