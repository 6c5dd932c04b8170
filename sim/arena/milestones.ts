import { capitalised, titleOf } from "../shared/phrases.ts";
import type { Milestone } from "../shared/simulation.ts";
import { isOver, leadersOf } from "./outcome.ts";
import type { Setup } from "./setup.ts";
import type { ArenaState } from "./state.ts";

export function milestonesOf(state: ArenaState, setup: Setup): Milestone[] {
	const knockOuts = state.agents
		.filter(({ outAfterTicks }) => outAfterTicks === state.tick)
		.map(({ id, team }) => ({ label: `${titleOf(id)} was knocked out`, team }));
	return isOver(state, setup) ? [...knockOuts, endOf(state, setup)] : knockOuts;
}

/** As in the metrics, it is a draw only if both colours are among the best. */
function endOf({ agents, tick }: ArenaState, setup: Setup): Milestone {
	const [first, ...others] = leadersOf(agents, tick, setup);
	if (!first || others.some(({ team }) => team !== first.team)) {
		return { label: "A draw", major: true };
	}
	const isAlone = setup.scenario.freeForAll && others.length === 0;
	const winner = isAlone ? titleOf(first.id) : capitalised(first.team);
	return { label: `${winner} won`, team: first.team, major: true };
}
