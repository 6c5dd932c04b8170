import { clamp, type Limits } from "../../canvas/snap.ts";
import type { Tier } from "./read-tiers.ts";

/** A score's bar is centred on it, so a tier starts half a point before its minimum. */
export const HALF_BAR = 0.5;

/** The whole scores that keep a tier strictly between its neighbours. */
export function roomFor(tiers: readonly Tier[], tier: Tier): Limits {
	const below = tiers.findLast(({ index }) => index < tier.index);
	const above = tiers.find(({ index }) => index > tier.index);
	return {
		minimum: below && Math.floor(below.min) + 1,
		maximum: above && Math.ceil(above.min) - 1,
		integer: true,
	};
}

/** The allowed minimum nearest to `wanted`; the tier's own, where its neighbours leave no room. */
export function movedMinimum(tiers: readonly Tier[], tier: Tier, wanted: number): number {
	const room = roomFor(tiers, tier);
	const { minimum = -Infinity, maximum = Infinity } = room;
	return minimum <= maximum ? clamp(wanted, room) : tier.min;
}

/** Higher tiers are a stronger shade of the accent. Scores under the first are grey. */
export function tierColour(place: number, count: number): string {
	if (place < 0) return "var(--border-strong)";
	const strength = 35 + (65 * (place + 1)) / count;
	return `color-mix(in oklab, var(--accent) ${strength}%, var(--surface))`;
}
