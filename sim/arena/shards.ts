import { toTicks } from "../shared/ticks.ts";
import type { Vector } from "../shared/vector.ts";
import type { Setup } from "./setup.ts";
import type { ArenaState, Shard } from "./state.ts";
import { anywhereWithin, keptWithin, wallsFor } from "./walls.ts";

export function layShards(state: ArenaState, setup: Setup): void {
	for (const at of setup.scenario.shards) addShard(state, setup, at);
	for (let n = 0; n < setup.arena.shardCount; n++) addShard(state, setup);
}

export function removeShard(state: ArenaState, { arena, scenario }: Setup, shard: Shard): void {
	state.shards = state.shards.filter((other) => other !== shard);
	if (arena.shardReturnSeconds === undefined) return;
	// It goes as this tick ends.
	const goneTick = state.tick + 1;
	state.shardsDueTicks.push(goneTick + toTicks(arena.shardReturnSeconds, scenario.tickSeconds));
}

export function returnShards(state: ArenaState, setup: Setup): void {
	while ((state.shardsDueTicks[0] ?? Infinity) <= state.tick) {
		state.shardsDueTicks.shift();
		addShard(state, setup);
	}
}

function addShard(state: ArenaState, { arena }: Setup, place?: Vector): void {
	const walls = wallsFor(arena, arena.shardRadius);
	const at = place ? keptWithin(walls, place) : anywhereWithin(walls, state.shardRandom);
	state.shards.push({ id: `shard-${++state.shardsMade}`, at });
}
