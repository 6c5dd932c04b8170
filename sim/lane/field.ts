import type { Neighbours } from "../shared/neighbours.ts";
import type { Facts, Trace } from "../shared/trace.ts";
import { distance, type Vector } from "../shared/vector.ts";
import type { Kind } from "./kind.ts";
import type { Route } from "./route.ts";
import type { LaneRule } from "./rule-ids.ts";
import type { Setup } from "./setup.ts";
import type { LaneState, Minion } from "./state.ts";

/**
 * A minion as it was at the tick's start, which is all that others may go by: whoever decides
 * first must gain nothing by it. Only its own rules touch `minion`.
 */
export interface Actor {
	readonly minion: Minion;
	readonly id: string;
	readonly team: Minion["team"];
	readonly at: Vector;
	readonly radius: number;
	readonly kind: Kind;
	readonly route: Route;
	readonly target: string | null;
	readonly isDetouring: boolean;
	/** How many of its enemies have it as their target. */
	readonly targetedBy: number;
}

/** The lane at the start of a tick. */
export interface Field {
	readonly tick: number;
	readonly setup: Setup;
	readonly actors: readonly Actor[];
	/** Absent when nobody is tracing, so that `field.report?.(…)` builds no facts. */
	readonly report: ((actor: Actor, rule: LaneRule, facts: Facts) => void) | undefined;
	/** Undefined once it is dead. */
	actor(id: string | null): Actor | undefined;
	/** The others whose collision circles are within `range` of this one's centre. */
	around(actor: Actor, range: number): Actor[];
}

export function surveyField(
	state: LaneState,
	setup: Setup,
	neighbours: Neighbours,
	trace: Trace | undefined,
): Field {
	const { tick } = state;
	const actors = actorsOf(state.minions, setup);
	const byId = new Map<string | null, Actor>();
	for (const actor of actors) byId.set(actor.id, actor);
	neighbours.place(
		actors.map(({ at }) => at),
		4 * setup.largestRadius,
	);
	return {
		tick,
		setup,
		actors,
		report: trace && ((actor, rule, facts) => trace({ tick, rule, subject: actor.id, facts })),
		actor: (id) => byId.get(id),
		around: (actor, range) =>
			neighbours
				// The spare unit keeps rounding from hiding someone exactly at the range.
				.within(actors, actor.at, range + setup.largestRadius + 1)
				.filter((other) => other !== actor && isInRange(actor, other, range)),
	};
}

/** Every range reaches to the other unit's collision circle. */
export function isInRange(actor: Actor, other: Actor, range: number): boolean {
	return reachTo(actor, other) <= range;
}

/** The least range that has `other` in it. */
export function reachTo(actor: Actor, other: Actor): number {
	return distance(actor.at, other.at) - other.radius;
}

function actorsOf(minions: readonly Minion[], setup: Setup): Actor[] {
	const targetedBy = new Map<string | null, number>();
	for (const { target } of minions) targetedBy.set(target, (targetedBy.get(target) ?? 0) + 1);
	return minions.map((minion) => {
		const kind = setup.kind(minion.unit);
		return {
			minion,
			id: minion.id,
			team: minion.team,
			at: minion.at,
			radius: kind.unit.collisionRadius,
			kind,
			route: setup.routes[minion.team][minion.lane] ?? [],
			target: minion.target,
			isDetouring: minion.detourSide !== 0,
			targetedBy: targetedBy.get(minion.id) ?? 0,
		};
	});
}
