/** A point or a direction. The simulations use vectors and never angles: trigonometry differs between engines. */
export interface Vector {
	readonly x: number;
	readonly y: number;
}

export const ZERO: Vector = { x: 0, y: 0 };

export function add(a: Vector, b: Vector): Vector {
	return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vector, b: Vector): Vector {
	return { x: a.x - b.x, y: a.y - b.y };
}

export function scale(vector: Vector, factor: number): Vector {
	return { x: vector.x * factor, y: vector.y * factor };
}

export function dot(a: Vector, b: Vector): number {
	return a.x * b.x + a.y * b.y;
}

export function length(vector: Vector): number {
	return Math.sqrt(vector.x * vector.x + vector.y * vector.y);
}

export function distance(a: Vector, b: Vector): number {
	const dx = a.x - b.x;
	const dy = a.y - b.y;
	return Math.sqrt(dx * dx + dy * dy);
}

/** The unit vector from one point to another, or zero where they coincide. */
export function direction(from: Vector, to: Vector): Vector {
	const gap = distance(from, to);
	return gap === 0 ? ZERO : { x: (to.x - from.x) / gap, y: (to.y - from.y) / gap };
}

/** A quarter turn, from +x toward +y. */
export function perpendicular(vector: Vector): Vector {
	return { x: -vector.y, y: vector.x };
}

/** At most `stride` further along the line to `to`, and never past it. */
export function moveToward(from: Vector, to: Vector, stride: number): Vector {
	return distance(from, to) <= stride ? to : add(from, scale(direction(from, to), stride));
}

export function clamp(value: number, low: number, high: number): number {
	return Math.min(Math.max(value, low), high);
}
