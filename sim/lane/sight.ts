import type { Actor } from "./actor.ts";
import type { Field } from "./field.ts";
import { contains } from "./ground/area.ts";

/** Brush hides a unit, unless an enemy stands in the same patch or it has just attacked. */
export function isUnseen(actor: Actor, field: Field): boolean {
	const patch = field.setup.ground.brush.find((area) => contains(area, actor.at));
	if (patch === undefined || actor.kind.class === "structure") return false;
	if (field.tick < actor.unit.revealedUntilTick) return false;
	return !field.actors.some(({ team, at }) => team !== actor.team && contains(patch, at));
}
