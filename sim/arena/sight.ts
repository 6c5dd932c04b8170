import { Neighbours } from "../shared/neighbours.ts";
import { isInRange } from "../shared/ranges.ts";
import type { Vector } from "../shared/vector.ts";
import type { AgentView, SeenAgent, SeenShard } from "./api.ts";
import { profileOf, type Setup } from "./setup.ts";
import { type ArenaAgent, type ArenaState, isStanding } from "./state.ts";

export type Sight = Pick<AgentView, "enemies" | "allies" | "shards">;

/** The grid compares squares and `isInRange` roots, so the search looks a hair further. */
const SLACK = 1e-6;

/** Who sees what. It holds frozen copies, so that no module can reach the state or fool another. */
export class Lookout {
	private readonly setup: Setup;
	private readonly agentGrid = new Neighbours();
	private readonly shardGrid = new Neighbours();
	private agents: readonly SeenAgent[] = [];
	private shards: readonly SeenShard[] = [];

	constructor(setup: Setup) {
		this.setup = setup;
	}

	/** Takes in the arena as a batch begins. */
	survey(state: ArenaState): void {
		const { setup } = this;
		this.agents = state.agents.filter(isStanding).map((agent) => {
			const { id, at, health, fullHealth } = agent;
			const { radius } = profileOf(agent, setup).stats;
			return Object.freeze({ id, at: frozenPoint(at), radius, health, fullHealth });
		});
		this.shards = state.shards.map(({ id, at }) =>
			Object.freeze({ id, at: frozenPoint(at), radius: setup.arena.shardRadius }),
		);
		this.agentGrid.place(this.agents.map(placeOf), setup.longestVision);
		this.shardGrid.place(this.shards.map(placeOf), setup.longestVision);
	}

	sightOf(agent: ArenaAgent): Sight {
		const { profiles, largestRadius, arena } = this.setup;
		const { side, stats } = profileOf(agent, this.setup);
		const sees = ({ at, radius }: SeenShard) => isInRange(agent.at, at, radius, stats.visionRange);
		const isAlly = ({ id }: SeenAgent) => profiles.get(id)?.side === side;
		const range = stats.visionRange + SLACK;
		const others = this.agentGrid
			.within(this.agents, agent.at, range + largestRadius)
			.filter((other) => other.id !== agent.id && sees(other));
		const shards = this.shardGrid.within(this.shards, agent.at, range + arena.shardRadius);
		return {
			enemies: Object.freeze(others.filter((other) => !isAlly(other))),
			allies: Object.freeze(others.filter(isAlly)),
			shards: Object.freeze(shards.filter(sees)),
		};
	}
}

export function frozenPoint({ x, y }: Vector): Vector {
	return Object.freeze({ x, y });
}

function placeOf({ at }: SeenShard): Vector {
	return at;
}
