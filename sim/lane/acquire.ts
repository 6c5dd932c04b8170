import type { Facts } from "../shared/trace.ts";
import { type Actor, type Field, reachTo } from "./field.ts";
import { distributesFire, passOverCasters, searchRange, settle } from "./first-wave.ts";
import { pathCost } from "./path-cost.ts";
import { isValidTarget, takeTarget } from "./targeting.ts";

interface Candidate {
	readonly enemy: Actor;
	readonly reach: number;
	/** Its own allies that have this enemy as their target. */
	readonly allies: number;
	readonly cost: number;
}

/** Take the valid enemy in acquisition range that is easiest to path to: not simply the nearest. */
export function acquire(actor: Actor, field: Field): boolean {
	const range = searchRange(actor, field);
	const nearby = field.around(actor, range);
	const enemies = nearby.filter((other) => isValidTarget(actor, other, field));
	const candidates = bestFirst(actor, passOverCasters(actor, enemies, field), nearby);
	const [best] = candidates;
	if (best === undefined) return false;

	field.report?.(actor, distributesFire(actor) ? "lane.first.distribute" : "lane.acquire", {
		target: best.enemy.id,
		range,
		candidates: candidates.map(factsOf),
	});
	takeTarget(actor.minion, best.enemy, field.tick);
	settle(actor);
	return true;
}

/** Ties go to the nearer, and then to the one that joined first. */
function bestFirst(actor: Actor, enemies: readonly Actor[], nearby: readonly Actor[]): Candidate[] {
	const byAllies = (a: { allies: number }, b: { allies: number }) =>
		distributesFire(actor) ? a.allies - b.allies : 0;
	return enemies
		.map((enemy) => ({ enemy, reach: reachTo(actor, enemy), allies: alliesOn(enemy, actor) }))
		.sort((a, b) => byAllies(a, b) || a.reach - b.reach)
		.slice(0, actor.kind.behaviour.pathing.candidates)
		.map(({ enemy, reach, allies }) => ({
			enemy,
			reach,
			allies,
			cost: pathCost(actor, enemy, nearby),
		}))
		.sort((a, b) => byAllies(a, b) || a.cost - b.cost);
}

function alliesOn(enemy: Actor, actor: Actor): number {
	return enemy.targetedBy - (actor.target === enemy.id ? 1 : 0);
}

function factsOf({ enemy, reach, allies, cost }: Candidate): Facts {
	return { id: enemy.id, distance: reach, cost, allies };
}
