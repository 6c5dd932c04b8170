import type { Decision, Facts } from "../../shared/trace.ts";
import type { ArenaRule } from "../rule-ids.ts";
import { profileOf, type Setup } from "../setup.ts";
import { type Outlook, outlookOf } from "../sight.ts";
import type { ArenaAction, ArenaAgent, ArenaState } from "../state.ts";
import type { Subject } from "../words/reasons.ts";

/** All that is known of how one agent came by its latest batch. */
export interface Hindsight extends Subject {
	readonly state: ArenaState;
	readonly agent: ArenaAgent;
	readonly outlook: Outlook | undefined;
	readonly plannedTick: number;
	/** Taken and to come. */
	readonly actions: readonly ArenaAction[];
	/** Those made in planning the batch and since, as far as they are remembered. */
	readonly decisions: readonly Decision[];
	/** The facts of its `arena.plan`. */
	readonly plan: Facts | undefined;
}

export function hindsightOf(
	agent: ArenaAgent,
	state: ArenaState,
	setup: Setup,
	recent: readonly Decision[],
): Hindsight {
	const plannedTick = (agent.outAfterTicks ?? state.tick) - agent.taken.length;
	const decisions = recent
		.filter(({ subject, tick }) => subject === agent.id && tick >= plannedTick)
		.sort((a, b) => tickMeant(a) - tickMeant(b));
	return {
		state,
		setup,
		agent,
		profile: profileOf(agent, setup),
		outlook: outlookOf(agent, state, setup),
		plannedTick,
		actions: [...agent.taken, ...agent.batch],
		decisions,
		plan: madeUnder({ decisions }, "arena.plan")[0]?.facts,
	};
}

/** In the order of the actions that they are about. */
export function madeUnder(
	{ decisions }: Pick<Hindsight, "decisions">,
	...rules: readonly ArenaRule[]
): Decision[] {
	return decisions.filter(({ rule }) => rules.some((wanted) => wanted === rule));
}

function tickMeant({ tick, facts }: Decision): number {
	return typeof facts.forTick === "number" ? facts.forTick : tick;
}
