import type { Pen, Style } from "../../shared/pen.ts";
import type { Actor } from "../actor.ts";
import type { Field } from "../field.ts";
import { isAsleep } from "../first-wave.ts";
import { drawPath, edgeOf } from "./intentions.ts";

interface Ring {
	readonly name: string;
	readonly range: number;
	readonly style?: Style;
}

/** The picked unit's own rings, route and target, whatever the overlays say. */
export function drawPicked(actor: Actor, field: Field, pen: Pen): void {
	const { at, team, target } = actor;
	for (const [place, ring] of ringsOf(actor).entries()) drawRing(ring, place, actor, pen);
	drawRoute(actor, field, pen);
	drawPath(actor, pen, { stroke: "text", strokePixels: 1.5, dashed: true });
	if (target) pen.line([at, edgeOf(target, at)], { stroke: team, strokePixels: 2.5, arrow: true });
}

/** Captions take turns at the four corners, clear of the lane's traffic and of one another. */
function drawRing({ name, range, style }: Ring, place: number, actor: Actor, pen: Pen): void {
	const { at, team, radius } = actor;
	pen.circle(at, range, { stroke: team, opacity: 0.8, ...style });
	// A ring that hugs its unit lies in the thick of the fight.
	if (range < 3 * radius) return;
	const across = place % 2 === 0 ? 1 : -1;
	const down = place % 4 < 2 ? 1 : -1;
	const corner = { x: at.x + 0.8 * across * range, y: at.y + 0.6 * down * range };
	const align = across > 0 ? "start" : "end";
	pen.text(corner, `${name} ${range}`, team, { align, dropPixels: 8 * down });
}

function ringsOf(actor: Actor): Ring[] {
	const { kind, unit } = actor;
	const attack = { name: "Attack", range: kind.attackRange };
	if (kind.class === "structure") return [attack];
	const rings: Ring[] = unit.champion?.order
		? []
		: [{ name: "Acquisition", range: kind.acquisitionRange }];
	rings.push(attack);
	if (isAsleep(actor))
		rings.push({ name: "Wake-up", range: kind.wakeUpRange, style: { dashed: true } });
	for (const range of new Set(kind.unit.abilities?.map((ability) => ability.range))) {
		rings.push({ name: "Ability", range, style: { stroke: "highlight", dashed: true } });
	}
	return rings;
}

/** The waypoints that it has yet to pass, and how near it must come to the next. */
function drawRoute(actor: Actor, field: Field, pen: Pen): void {
	if (!actor.kind.behaviour.priorities.includes("walk") || actor.unit.champion?.order) return;
	const ahead = field
		.routeOf(actor)
		.slice(actor.unit.leg)
		.map(({ to }) => to);
	const style: Style = { stroke: actor.team, dashed: true, opacity: 0.6 };
	const [next] = ahead;
	if (next) pen.circle(next, field.setup.map.waypointRadius, { ...style, stroke: "guide" });
	if (ahead.length > 1) pen.line(ahead, { ...style, strokePixels: 1.5, arrow: true });
}
