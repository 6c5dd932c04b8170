// The work that both sides of the steering benchmarks do.
import { nextFraction, stream } from "../../sim/shared/random.ts";
import type { Vector } from "../../sim/shared/vector.ts";

export const STEP_SECONDS = 0.05;
export const STEPS = 50;
export const NEIGHBOUR_RADIUS = 3;
export const TOP_SPEED = 5;
export const TOP_FORCE = 20;
export const SEPARATION_WEIGHT = 4;
export const SLOWING_SECONDS = 1;

export interface Crowd {
	/** Of a square around the origin. */
	readonly side: number;
	readonly agents: readonly { readonly start: Vector; readonly target: Vector }[];
}

/** Puts everyone back at their start, plays `STEPS` steps, and gives where they end. */
export type Walk = () => readonly Vector[];

export function crowdOf(count: number): Crowd {
	const side = Math.sqrt(4 * count);
	const random = stream(1, "crowd");
	const along = () => (nextFraction(random) - 0.5) * side;
	const place = () => ({ x: along(), y: along() });
	return {
		side,
		agents: Array.from({ length: count }, () => ({ start: place(), target: place() })),
	};
}
