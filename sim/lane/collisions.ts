import { add, direction, length, scale, type Vector, ZERO } from "../shared/vector.ts";
import type { Actor, Field } from "./field.ts";
import { gapBetween } from "./path-cost.ts";

/** Circles that were set exactly edge to edge may still overlap by this, through rounding. */
export const ROUNDING = 1e-6;

export function overlapping(actor: Actor, field: Field): Actor[] {
	return field.around(actor, actor.radius).filter((other) => gapBetween(actor, other) < -ROUNDING);
}

/** Overlapping minions shift apart, each going half of the way. */
export function shiftApart(actor: Actor, field: Field): Vector {
	let shift = ZERO;
	for (const other of overlapping(actor, field)) {
		shift = add(shift, scale(awayFrom(other, actor), -gapBetween(actor, other) / 2));
	}
	// In a heap the shifts add up, and would fling those at its edge.
	const size = length(shift);
	return size > actor.radius ? scale(shift, actor.radius / size) : shift;
}

function awayFrom(other: Actor, actor: Actor): Vector {
	const onOneSpot = other.at.x === actor.at.x && other.at.y === actor.at.y;
	return onOneSpot
		? direction(other.minion.lean, actor.minion.lean)
		: direction(other.at, actor.at);
}
