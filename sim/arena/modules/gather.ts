import { isInRange } from "../../shared/ranges.ts";
import { distance } from "../../shared/vector.ts";
import type { Flow } from "../api.ts";
import { nearest, ticksUntilUsable } from "./measure.ts";

/** The collect flow: get the nearest shard, and with none to be had, fight or look further. */
export const gather: Flow = ({ self, shards, enemies, ticksLeft }, { report }) => {
	const { range, readyInTicks } = self.collecting;
	const shard = nearest(self, shards);

	if (shard && readyInTicks === 0) {
		const isNear = isInRange(self.at, shard.at, shard.radius, range);
		report?.(isNear ? "arena.collect.gather" : "arena.collect.approach", {
			shard: shard.id,
			distance: distance(self.at, shard.at),
			range,
			shards: shards.length,
		});
		if (isNear) return { kind: "collect", shard: shard.id };
		const ticks = Math.min(ticksLeft, ticksUntilUsable(self, self.collecting, shard));
		return { kind: "move", to: shard.at, ticks };
	}

	// With a shard in view, it does something else only until collecting is ready.
	const ticks = shard ? readyInTicks : ticksLeft;
	if (enemies.length === 0) return { kind: "explore", ticks };
	report?.("arena.collect.to-attack", {
		shards: shards.length,
		readyInTicks,
		enemies: enemies.length,
	});
	return { kind: "hand-over", to: "attack", ticks };
};
