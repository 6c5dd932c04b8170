import type { Bounds } from "../../shared/pen.ts";
import { isInRange } from "../../shared/ranges.ts";
import { clamp, distance } from "../../shared/vector.ts";
import type { Flow, SeenShard } from "../api.ts";
import { nearest, ticksUntilUsable } from "./measure.ts";

/** The collect flow: get the nearest shard, and with none to be had, fight or look further. */
export const gather: Flow = (view, { report }) => {
	const { self, enemies, ticksLeft } = view;
	const { range, readyInTicks } = self.collecting;
	const shards = view.shards.filter((each) => canGetAt(each, view.walls, range));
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

/** A broad body with a short reach can't get at a shard by the wall, and would try for ever. */
export function canGetAt({ at, radius }: SeenShard, { min, max }: Bounds, range: number): boolean {
	const closest = { x: clamp(at.x, min.x, max.x), y: clamp(at.y, min.y, max.y) };
	return isInRange(closest, at, radius, range);
}
