import type { Arena } from "../generated/content.ts";
import type { Bounds } from "../shared/pen.ts";
import { nextFraction, type Random } from "../shared/random.ts";
import { clamp, type Vector } from "../shared/vector.ts";

/** Where the centre of a body can be. Frozen, since modules see it. */
export function wallsFor({ width, height }: Arena, radius: number): Bounds {
	return Object.freeze({
		min: Object.freeze({ x: radius, y: radius }),
		max: Object.freeze({ x: width - radius, y: height - radius }),
	});
}

export function keptWithin({ min, max }: Bounds, { x, y }: Vector): Vector {
	return { x: clamp(x, min.x, max.x), y: clamp(y, min.y, max.y) };
}

export function anywhereWithin({ min, max }: Bounds, random: Random): Vector {
	const x = min.x + nextFraction(random) * (max.x - min.x);
	return { x, y: min.y + nextFraction(random) * (max.y - min.y) };
}
