// What there is on the ground: the living, their missiles, and the marks of the dead.

import type { Pen } from "../../shared/pen.ts";
import { titleOf } from "../../shared/phrases.ts";
import { add, direction, distance, scale, subtract, type Vector } from "../../shared/vector.ts";
import type { Actor } from "../actor.ts";
import { compulsionOn } from "../control.ts";
import { EFFECT_WORDS } from "../effect-words.ts";
import type { Field } from "../field.ts";
import { badgeOf } from "../names.ts";
import { isUnseen } from "../sight.ts";
import type { Death, Missile } from "../state.ts";

const MISSILE_RADIUS = 12;
const CROSS_SIZE = 16;
/** A cross marks a death for this long. A fallen structure's stays. */
const CROSS_SECONDS = 30;

export function drawUnit(actor: Actor, field: Field, pen: Pen): void {
	const { id, team, at, radius, unit } = actor;
	const { vitals, champion } = unit;
	pen.figure({
		id,
		name: titleOf(id),
		team,
		at,
		radius,
		badge: badgeOf(unit),
		health: vitals.health / vitals.fullHealth,
		legible: champion !== null,
		highlighted: champion !== null,
		steered: champion !== null && field.setup.scenario.champions[champion.slot]?.steered === true,
		faded: isUnseen(actor, field),
	});
}

/** A plinth for a structure and a halo for a control effect, which show when badges are too small to. */
export function drawBeneath({ unit, kind, team, at, radius }: Actor, pen: Pen): void {
	if (kind.class === "structure")
		pen.circle(at, 1.9 * radius, { stroke: team, strokePixels: 1.5, opacity: 0.5 });
	if (unit.effects.length > 0) pen.circle(at, 1.8 * radius, { fill: "highlight", opacity: 0.4 });
}

/** One cast takes a whole huddle, so a caption is left out where the same one stands close by. */
export function captionEffects(actors: readonly Actor[], pen: Pen): void {
	const written: { readonly at: Vector; readonly word: string }[] = [];
	for (const actor of actors.toSorted((a, b) => b.at.y - a.at.y)) {
		const effect = compulsionOn(actor) ?? actor.unit.effects.at(-1);
		if (effect === undefined) continue;
		const { at, radius } = actor;
		const word = EFFECT_WORDS[effect.kind].victim;
		if (written.some((other) => other.word === word && distance(other.at, at) < 8 * radius))
			continue;
		written.push({ at, word });
		pen.text({ x: at.x, y: at.y + radius }, word, "text", { dropPixels: 11 });
	}
}

export function drawMissile(missile: Missile, to: Vector, tick: number, pen: Pen): void {
	const { from, launchTick, landTick, team } = missile;
	const flown = (tick - launchTick) / (landTick + 1 - launchTick);
	const at = add(from, scale(subtract(to, from), flown));
	const tail = add(at, scale(direction(to, from), 4 * MISSILE_RADIUS));
	pen.line([tail, at], { stroke: team, strokeWidth: MISSILE_RADIUS, opacity: 0.4 });
	pen.circle(at, MISSILE_RADIUS, { fill: team });
}

export function drawDeath({ at, team, role, tick }: Death, field: Field, pen: Pen): void {
	const isRuin = role === "turret" || role === "nexus";
	if (!isRuin && (field.tick - tick) * field.setup.scenario.tickSeconds > CROSS_SECONDS) return;
	const size = isRuin ? 6 * CROSS_SIZE : CROSS_SIZE;
	for (const slant of [size, -size]) {
		const ends = [
			{ x: at.x - size, y: at.y - slant },
			{ x: at.x + size, y: at.y + slant },
		];
		pen.line(ends, { stroke: team, strokePixels: 1.5, opacity: 0.45 });
	}
}
