import type { Inspection } from "../../shared/inspection.ts";
import { asSentence, titleOf } from "../../shared/phrases.ts";
import type { Decision } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { Setup } from "../setup.ts";
import { type ArenaState, isStanding } from "../state.ts";
import { deedOf } from "../words/explain.ts";
import { fromKind, moduleOf } from "../words/sources.ts";
import { batchSection } from "./batch.ts";
import { enemiesSection } from "./enemies.ts";
import { type Hindsight, hindsightOf, madeUnder } from "./hindsight.ts";
import { shardsSection } from "./shards.ts";
import { stackSection } from "./stack.ts";
import { statsSection } from "./stats.ts";
import {
	deedsOf,
	FLOWS,
	flowsSection,
	hasDecided,
	isHandOver,
	strategySection,
} from "./strategy.ts";

const SECTIONS = [
	strategySection,
	flowsSection,
	enemiesSection,
	stackSection,
	batchSection,
	shardsSection,
	statsSection,
];

/** It tells of the whole of the agent's latest batch, and so holds still for as long as that lasts. */
export function inspect(
	state: ArenaState,
	setup: Setup,
	id: string,
	recent: readonly Decision[],
): Inspection | undefined {
	const agent = state.agents.find((each) => each.id === id);
	if (!agent) return undefined;
	const hindsight = hindsightOf(agent, state, setup, recent);
	return {
		name: [fromKind(hindsight.profile, titleOf(id))],
		summary: summaryOf(hindsight),
		sections: SECTIONS.map((sectionOf) => sectionOf(hindsight)),
	};
}

function summaryOf(hindsight: Hindsight): Wording {
	const { agent, profile, setup, actions } = hindsight;
	if (actions.length === 0) return "has yet to plan its first batch.";
	const [blow] = madeUnder(hindsight, "arena.attack.strike", "arena.collect.gather");
	const deciders = FLOWS.filter((each) => hasDecided(each, hindsight));
	const flow = deciders.find((each) => each === blow?.facts.slot) ?? deciders[0] ?? agent.strategy;
	if (!isStanding(agent)) {
		const [fall] = madeUnder(hindsight, "arena.resolve.knocked-out");
		const end = fall ? deedOf(fall, setup) : "was knocked out";
		return say`${end}. Its ${flow} flow was ${moduleOf(profile, flow)}.`;
	}
	const deed =
		blow ??
		deedsOf(flow, hindsight).find((each) => !isHandOver(each)) ??
		madeUnder(hindsight, "arena.explore")[0];
	const doing = deed ? deedOf(deed, setup) : `set out to ${agent.strategy}`;
	return say`${asSentence(doing)} Its ${flow} flow is ${moduleOf(profile, flow)}.`;
}
