// Why a search took the enemy that it did. Each reads after "because", or after a colon.
import { rowsIn } from "../../shared/facts.ts";
import { counted, nameOf } from "../../shared/phrases.ts";
import type { Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { Sources } from "./sources.ts";

export function whyEasiest({ candidates, valid, range }: Facts, from: Sources): Wording {
	const [best, ...others] = rowsIn(candidates);
	if (others.length === 0) {
		return Number(valid) > from.kind.behaviour.pathing.candidates
			? say`it came first of ${Number(valid)}, and only ${from.candidates()} of those could be weighed`
			: say`no other enemy within ${from.searchRange(range)} could be taken`;
	}
	const nearer = others.find(({ distance }) => Number(distance) < Number(best?.distance));
	if (nearer === undefined) return `it was the easiest of ${others.length + 1} to get to`;
	const obstacle = Number(nearer.walls) > Number(nearer.bodies) ? "a wall was" : "others were";
	return `${obstacle} in the way of ${nameOf(nearer.id)}, who was nearer`;
}

export function whyLeastTargeted(facts: Facts, from: Sources): Wording {
	const candidates = rowsIn(facts.candidates);
	const least = Number(candidates[0]?.allies);
	const equals = candidates.findIndex(({ allies }) => Number(allies) > least);
	const busier = candidates[equals];
	if (busier === undefined) return whyEasiest(facts, from);
	const allies = `${least > 0 ? "only " : ""}${counted(least, "ally was", "allies were")}`;
	const tie = equals > 1 ? `, and it was the easiest of ${equals} such to get to` : "";
	return `${allies} on it (${nameOf(busier.id)} had ${busier.allies})${tie}`;
}
