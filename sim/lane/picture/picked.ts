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
	for (const [place, { name, range, style }] of ringsOf(actor).entries()) {
		pen.circle(at, range, { stroke: team, opacity: 0.8, ...style });
		// Captions take turns at the two sides, so that those of close rings don't meet.
		const side = place % 2 === (team === "blue" ? 0 : 1) ? 1 : -1;
		const align = side > 0 ? "start" : "end";
		const caption = {
			align,
			maxWidth: 3 * range,
			dropPixels: 14 * Math.floor(place / 2) - 12,
		} as const;
		pen.text({ x: at.x + side * range, y: at.y }, ` ${name} ${range} `, team, caption);
	}
	drawRoute(actor, field, pen);
	drawPath(actor, pen, { stroke: "text", strokePixels: 1.5, dashed: true });
	if (target) pen.line([at, edgeOf(target, at)], { stroke: team, strokePixels: 2.5, arrow: true });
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
