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
import { type Actor, gapBetween, reaches } from "./actor.ts";
import { collides, shiftApart } from "./collisions.ts";
import { isUnder } from "./control.ts";
import type { Field } from "./field.ts";
import { ROUNDING, slide } from "./ground/walls.ts";
import { sidestepFor } from "./path-cost.ts";

export function move(actor: Actor, field: Field): void {
	const { unit, at, radius } = actor;
	if (actor.kind.class === "structure") return;
	const step = isUnder(unit, "movement-disable") ? ZERO : stepOf(actor, field);
	const shift = shiftApart(actor);
	if (step === ZERO) unit.detourSide = 0;
	if (step === ZERO && shift === ZERO) return;
	const wanted = add(at, add(step, shift));
	unit.at = slide(field.setup.ground.walls, at, wanted, radius);
	// Its way round a body has led into a wall, so it tries the other side.
	if (unit.at !== wanted && unit.detourSide !== 0) unit.detourSide = unit.detourSide > 0 ? -1 : 1;
}

function stepOf(actor: Actor, field: Field): Vector {
	const { unit, kind } = actor;
	if (kind.stride === 0) return ZERO;
	if (unit.goal) return stepToward(actor, unit.goal, 0, field);
	const target = field.targetOf(actor);
	if (target === undefined || unit.strikeTick !== null) return ZERO;
	if (reaches(actor, target, kind.attackRange)) return ZERO;
	return stepToward(actor, target.at, actor.radius + target.radius, field);
}

/** A stride toward `goal`, round walls and whoever is in the way, to stop `short` of it at the most. */
function stepToward(actor: Actor, goal: Vector, short: number, field: Field): Vector {
	const { unit, kind, at } = actor;
	unit.via = viaToward(actor, goal, field);
	const next = unit.via === "straight" ? goal : unit.via;
	const left = distance(at, next) - (unit.via === "straight" ? short : 0);
	if (left <= ROUNDING) return ZERO;
	const sight = actor.radius + Math.min(kind.behaviour.pathing.lookAhead, left);
	const heading = clearHeading(actor, direction(at, next), sight);
	return heading === ZERO ? ZERO : scale(heading, Math.min(kind.stride, left));
}

/** It looks for a way round the walls as it sets off, on its phase, and at each corner. */
function viaToward(actor: Actor, goal: Vector, field: Field): Vector | "straight" {
	const { via } = actor.unit;
	const isSpent = via === null || (via !== "straight" && distance(actor.at, via) <= ROUNDING);
	if (!isSpent && !field.isPhaseOf(actor)) return via;
	const way = actor.ways.find(actor.at, goal);
	if (way && !isSpent) watchForJam(actor, way.length, field);
	// With no way there, it gets as near as sliding along the wall takes it.
	const next = way?.via ?? goal;
	return next === goal ? "straight" : { x: next.x, y: next.y };
}

/** Where two files meet in a narrow place, or a turret plugs one, a walking minion ends up squeezing past. */
function watchForJam(actor: Actor, left: number, field: Field): void {
	const { unit, kind, isSqueezing } = actor;
	if (unit.goal === null || kind.class !== "minion") return;
	if (unit.leastLeft === null || left < unit.leastLeft - kind.stride / 2) {
		unit.leastLeft = left;
		if (!isSqueezing || actor.overlaps.length === 0) unit.stalledTicks = 0;
	} else if (!isSqueezing) {
		unit.stalledTicks += kind.sweepTicks;
		if (unit.stalledTicks >= kind.squeezeTicks) field.report?.(actor, "lane.squeeze", { left });
	}
}

function isObstacle(body: Actor, actor: Actor): boolean {
	return (
		body.isAlive && body.id !== actor.unit.target && collides(actor, body) && !givesWay(body, actor)
	);
}

/** Two who both dodge may dodge the same way for ever, so their leans give one the right of way. */
function givesWay(other: Actor, actor: Actor): boolean {
	return other.isDetouring && other.unit.lean.x < actor.unit.lean.x;
}

/** Turns from `wanted`, always to the same side, past one body after another. Zero if hemmed in. */
function clearHeading(actor: Actor, wanted: Vector, sight: number): Vector {
	const { unit } = actor;
	const passed: Actor[] = [];
	let heading = wanted;
	for (let body = firstInTheWay(actor, heading, sight); body; ) {
		if (passed.includes(body)) return ZERO;
		passed.push(body);
		unit.detourSide ||= shorterSide(actor, body, wanted);
		heading = headingPast(actor, body, unit.detourSide);
		body = firstInTheWay(actor, heading, sight);
	}
	if (passed.length === 0) unit.detourSide = 0;
	return heading;
}

function firstInTheWay(actor: Actor, heading: Vector, sight: number): Actor | undefined {
	let first: Actor | undefined;
	for (const body of actor.close) {
		if (sidestepFor(actor, body, heading) <= ROUNDING || !reaches(actor, body, sight)) continue;
		if (!isObstacle(body, actor)) continue;
		if (first === undefined || gapBetween(actor, body) < gapBetween(actor, first)) first = body;
	}
	return first;
}

/** Dead ahead, its lean chooses: always turning right would favour a team on some maps. */
function shorterSide(actor: Actor, body: Actor, heading: Vector): -1 | 1 {
	const sideways = perpendicular(heading);
	const offset = dot(subtract(actor.at, body.at), sideways);
	return (Math.abs(offset) > ROUNDING ? offset : dot(actor.unit.lean, sideways)) < 0 ? -1 : 1;
}

/** The heading on which its circle just brushes the body's. */
function headingPast(actor: Actor, body: Actor, side: number): Vector {
	const toward = direction(actor.at, body.at);
	const sine = Math.min(1, (actor.radius + body.radius) / distance(actor.at, body.at));
	return add(scale(toward, Math.sqrt(1 - sine * sine)), scale(perpendicular(toward), side * sine));
}
