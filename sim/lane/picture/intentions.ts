// What units mean to do: their ranges, targets, ways and calls.
import type { Blow } from "../../shared/damage.ts";
import type { Pen, Style } from "../../shared/pen.ts";
import { distance, moveToward, type Vector } from "../../shared/vector.ts";
import { type Actor, reaches } from "../actor.ts";
import { callsByHearer } from "../calls.ts";
import type { Field } from "../field.ts";
import { isAsleep } from "../first-wave.ts";
import { ROUNDING } from "../ground/walls.ts";

/** Enough for any way that is worth looking at. */
const MOST_TURNS = 32;

/** A ring round everyone would bury the fight, so the foremost stands for its kind, team and lane. */
export function drawRanges(actors: readonly Actor[], pen: Pen): void {
	const walkers = actors.filter(({ kind }) => kind.class !== "structure").toReversed();
	const keyOf = ({ unit }: Actor) => `${unit.team} ${unit.kind} ${unit.lane}`;
	for (const actor of new Map(walkers.map((each) => [keyOf(each), each])).values()) {
		const { at, team, kind, unit } = actor;
		if (!unit.champion?.order)
			pen.circle(at, kind.acquisitionRange, { stroke: team, opacity: 0.35 });
		if (isAsleep(actor))
			pen.circle(at, kind.wakeUpRange, { stroke: team, opacity: 0.5, dashed: true });
	}
}

/** Bold while an attack winds up. */
export function drawTarget({ at, team, unit, target }: Actor, pen: Pen): void {
	const emphasis = unit.strikeTick === null ? { opacity: 0.45 } : { strokePixels: 2, opacity: 0.8 };
	if (target) pen.line([at, target.at], { stroke: team, ...emphasis });
}

/** Its way round the walls, to its goal or to a target that it has yet to reach. */
export function drawPath(actor: Actor, pen: Pen, style: Style): void {
	const { unit, target, kind, ways } = actor;
	const isClosing = target && kind.stride > 0 && !reaches(actor, target, kind.attackRange);
	const goal = isClosing ? target.at : unit.goal;
	if (!goal || distance(actor.at, goal) <= actor.radius) return;
	const points = [actor.at];
	let at = actor.at;
	while (points.length < MOST_TURNS) {
		const via = ways.find(at, goal)?.via ?? goal;
		if (distance(via, goal) <= ROUNDING) break;
		points.push(via);
		at = via;
	}
	pen.line([...points, isClosing ? edgeOf(target, at) : goal], { ...style, arrow: true });
}

/** A ring as far as each call of this tick carries, and a line to each ally who is within it. */
export function drawCalls(blows: readonly Blow[], field: Field, pen: Pen): void {
	for (const id of new Set(blows.map(({ victim }) => victim))) {
		const caller = field.actor(id);
		if (caller === undefined || caller.kind.class === "structure") continue;
		pen.circle(caller.at, caller.kind.behaviour.callForHelp.range, {
			stroke: "highlight",
			opacity: 0.6,
		});
	}
	for (const [hearer, calls] of callsByHearer(blows, field)) {
		for (const ally of new Set(calls.map((call) => call.ally))) {
			pen.line([ally.at, hearer.at], { stroke: "highlight", dashed: true, opacity: 0.6 });
		}
	}
}

/** Where an arrow from `from` should stop, for its head to show. */
export function edgeOf({ at, radius }: Actor, from: Vector): Vector {
	return moveToward(at, from, radius);
}
