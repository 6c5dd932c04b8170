import {
	add,
	direction,
	distance,
	dot,
	perpendicular,
	scale,
	subtract,
	type Vector,
	ZERO,
} from "../shared/vector.ts";
import { ROUNDING, shiftApart } from "./collisions.ts";
import { type Actor, type Field, isInRange } from "./field.ts";
import { gapBetween, sidestepFor } from "./path-cost.ts";

export function move(actor: Actor, field: Field): void {
	const step = stepOf(actor, field);
	if (step.x === 0 && step.y === 0) actor.minion.detourSide = 0;
	actor.minion.at = add(actor.at, add(step, shiftApart(actor, field)));
}

function stepOf(actor: Actor, field: Field): Vector {
	const { minion, route, kind } = actor;
	const waypoint = route[minion.leg]?.to;
	if (minion.activity === "walk" && waypoint) {
		return stepToward(actor, waypoint, distance(actor.at, waypoint), field);
	}
	const target = field.actor(minion.target);
	if (target === undefined || minion.strikeTick !== null) return ZERO;
	if (isInRange(actor, target, kind.unit.attackRange)) return ZERO;
	return stepToward(actor, target.at, gapBetween(actor, target), field);
}

/** A stride toward `goal`, or round whoever is in the way; never more than is `left` to walk. */
function stepToward(actor: Actor, goal: Vector, left: number, field: Field): Vector {
	if (left <= 0) return ZERO;
	const lookAhead = Math.min(actor.kind.behaviour.pathing.lookAhead, left);
	const bodies = field
		.around(actor, actor.radius + lookAhead)
		.filter((other) => other.id !== actor.minion.target && !givesWay(other, actor));
	const heading = clearHeading(actor, direction(actor.at, goal), bodies);
	return scale(heading, Math.min(actor.kind.stride, left));
}

/** Two who both dodge may dodge the same way for ever, so their leans give one the right of way. */
function givesWay(other: Actor, actor: Actor): boolean {
	return other.isDetouring && other.minion.lean.x < actor.minion.lean.x;
}

/** Turns from `wanted`, always to the same side, past one body after another. Zero if hemmed in. */
function clearHeading(actor: Actor, wanted: Vector, bodies: readonly Actor[]): Vector {
	const { minion } = actor;
	const passed = new Set<Actor>();
	let heading = wanted;
	for (let body = firstInTheWay(actor, heading, bodies); body; ) {
		if (passed.has(body)) return ZERO;
		passed.add(body);
		minion.detourSide ||= shorterSide(actor, body, wanted);
		heading = headingPast(actor, body, minion.detourSide);
		body = firstInTheWay(actor, heading, bodies);
	}
	if (passed.size === 0) minion.detourSide = 0;
	return heading;
}

function firstInTheWay(actor: Actor, heading: Vector, bodies: readonly Actor[]): Actor | undefined {
	let first: Actor | undefined;
	for (const body of bodies) {
		if (sidestepFor(actor, body, heading) <= ROUNDING) continue;
		if (first === undefined || gapBetween(actor, body) < gapBetween(actor, first)) first = body;
	}
	return first;
}

/** Dead ahead, its lean chooses: always turning right would favour a team on some maps. */
function shorterSide(actor: Actor, body: Actor, heading: Vector): -1 | 1 {
	const sideways = perpendicular(heading);
	const offset = dot(subtract(actor.at, body.at), sideways);
	return (Math.abs(offset) > ROUNDING ? offset : dot(actor.minion.lean, sideways)) < 0 ? -1 : 1;
}

/** The heading on which its circle just brushes the body's. */
function headingPast(actor: Actor, body: Actor, side: number): Vector {
	const toward = direction(actor.at, body.at);
	const sine = Math.min(1, (actor.radius + body.radius) / distance(actor.at, body.at));
	return add(scale(toward, Math.sqrt(1 - sine * sine)), scale(perpendicular(toward), side * sine));
}
