import { reachTo } from "../../shared/ranges.ts";
import { distance } from "../../shared/vector.ts";
import type { OwnAbility, OwnAgent, SeenShard } from "../api.ts";

/** An agent has all that a shard has. */
type Seen = SeenShard;

/** Centre to centre. Of two equally near, the first. */
export function nearest<Thing extends Seen>(
	self: Seen,
	things: readonly Thing[],
): Thing | undefined {
	let best: Thing | undefined;
	let least = Infinity;
	for (const thing of things) {
		const gap = distance(self.at, thing.at);
		if (gap >= least) continue;
		best = thing;
		least = gap;
	}
	return best;
}

/** The soonest that an ability could be used on something, walking straight at it. At least 1. */
export function ticksUntilUsable(self: OwnAgent, ability: OwnAbility, thing: Seen): number {
	const shortfall = reachTo(self.at, thing.at, thing.radius) - ability.range;
	const strides = shortfall > 0 ? -Math.floor(-shortfall / self.stride) : 0;
	return Math.max(1, strides, ability.readyInTicks);
}
