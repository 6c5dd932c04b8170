import { freshVitals } from "../shared/damage.ts";
import { stream } from "../shared/random.ts";
import type { Profile, Setup } from "./setup.ts";
import { layShards } from "./shards.ts";
import type { ArenaAgent, ArenaState } from "./state.ts";
import { anywhereWithin, keptWithin } from "./walls.ts";

export function startState(setup: Setup, seed: number): ArenaState {
	const state: ArenaState = {
		tick: 0,
		seed,
		agents: [...setup.profiles.values()].map((profile) => enter(profile, seed)),
		shards: [],
		shardsMade: 0,
		shardsDueTicks: [],
		shardRandom: stream(seed, "shards"),
		survey: { agents: [], shards: [] },
	};
	layShards(state, setup);
	return state;
}

function enter({ id, entrant, stats, walls }: Profile, seed: number): ArenaAgent {
	const luck = (purpose: string) => stream(seed, id, purpose);
	return {
		id,
		team: entrant.team,
		at: entrant.at ? keptWithin(walls, entrant.at) : anywhereWithin(walls, luck("start")),
		...freshVitals(stats.health, entrant.healthShare),
		batch: [],
		taken: [],
		missed: [],
		byHand: {},
		strategy: stats.objective,
		escapeTo: null,
		destination: null,
		attackReadyTicks: stats.attacks.map(() => 0),
		collectReadyTick: 0,
		collecting: null,
		shards: 0,
		attacksLanded: 0,
		attacksMissed: 0,
		outAfterTicks: null,
		random: {
			attack: luck("attack"),
			collect: luck("collect"),
			survive: luck("survive"),
			target: luck("target"),
			explore: luck("explore"),
		},
	};
}
