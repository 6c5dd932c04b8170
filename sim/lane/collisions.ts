import { add, direction, length, scale, type Vector, ZERO } from "../shared/vector.ts";
import { type Actor, gapBetween } from "./actor.ts";

/** Before its first turret, a first-wave minion passes through all allies, champions too. */
export function collides(actor: Actor, other: Actor): boolean {
	if (actor.isSqueezing || other.isSqueezing) return false;
	if (actor.team !== other.team) return true;
	if (actor.kind.class === "structure" || other.kind.class === "structure") return true;
	return !actor.passesThroughAllies && !other.passesThroughAllies;
}

/** Overlapping units shift apart, each going half of the way. A structure does not budge. */
export function shiftApart(actor: Actor): Vector {
	if (actor.overlaps.length === 0) return ZERO;
	let shift = ZERO;
	for (const other of actor.overlaps) {
		if (!collides(actor, other)) continue;
		const share = other.kind.class === "structure" ? 1 : 0.5;
		shift = add(shift, scale(awayFrom(other, actor), -gapBetween(actor, other) * share));
	}
	// In a heap the shifts add up, and would fling those at its edge.
	const size = length(shift);
	return size > actor.radius ? scale(shift, actor.radius / size) : shift;
}

export function awayFrom(other: Actor, actor: Actor): Vector {
	const onOneSpot = other.at.x === actor.at.x && other.at.y === actor.at.y;
	return onOneSpot ? direction(other.unit.lean, actor.unit.lean) : direction(other.at, actor.at);
}
