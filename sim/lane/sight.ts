import type { Actor } from "./actor.ts";
import type { Field } from "./field.ts";
import { contains } from "./ground/area.ts";

export function isUnseen(actor: Actor, field: Field): boolean {
	return brushHiding(actor, field) !== undefined;
}

/** Brush hides a unit, unless an enemy stands in the same patch or it has just attacked. Gives the patch's index. */
export function brushHiding(actor: Actor, field: Field): number | undefined {
	if (actor.kind.class === "structure" || field.tick < actor.unit.revealedUntilTick)
		return undefined;
	const { brush } = field.setup.ground;
	const patch = brush.find((area) => contains(area, actor.at));
	if (patch === undefined) return undefined;
	const isFound = field.actors.some(({ team, at }) => team !== actor.team && contains(patch, at));
	return isFound ? undefined : brush.indexOf(patch);
}
