import { isFacts, listIn } from "../../shared/facts.ts";
import type { Row, Section } from "../../shared/inspection.ts";
import { capitalised, joined } from "../../shared/phrases.ts";
import type { Decision } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { ArenaRule } from "../rule-ids.ts";
import type { Strategy } from "../state.ts";
import { percent } from "../words/amounts.ts";
import { deedOf } from "../words/explain.ts";
import { healthAgainstThreshold } from "../words/reasons.ts";
import { fromKind, moduleOf, statOf } from "../words/sources.ts";
import { type Hindsight, madeUnder } from "./hindsight.ts";

export const FLOWS: readonly Strategy[] = ["survive", "attack", "collect"];

const HAND_OVERS: readonly ArenaRule[] = [
	"arena.attack.to-collect",
	"arena.collect.to-attack",
	"arena.survive.calm",
];

const MOST_DEEDS = 2;

export function strategySection(hindsight: Hindsight): Section {
	const { agent, profile, actions } = hindsight;
	const [decision] = madeUnder(hindsight, "arena.survive", "arena.objective");
	const survives = agent.strategy === "survive";
	const hasPlanned = actions.length > 0;
	// What its player has changed since is not what this batch was planned by.
	const then = decision ? decision.facts.byHand : agent.byHand;
	const { objective, healthThreshold } = isFacts(then) ? then : {};
	const since = (change: string) => `From its next batch: ${change}, set by hand`;
	const { byHand } = agent;

	const share =
		typeof healthThreshold === "number"
			? percent(healthThreshold)
			: fromKind(profile, percent(profile.stats.healthThreshold), "healthThreshold");
	const test = decision
		? healthAgainstThreshold(decision.facts, survives ? "at or below" : "above", hindsight)
		: say`at or below ${share} of its ${statOf(profile, "health")} health`;
	const newShare = byHand.healthThreshold !== healthThreshold ? byHand.healthThreshold : undefined;
	const newObjective = byHand.objective !== objective ? byHand.objective : undefined;

	const survive: Row = {
		label: "Survive",
		detail: newShare === undefined ? test : say`${test}. ${since(percent(newShare))}`,
		verdict: !hasPlanned ? undefined : survives ? "won" : "refused",
	};
	const own = objective ? "its objective, set by hand" : "its objective";
	const follow: Row = {
		label: objective
			? capitalised(String(objective))
			: [fromKind(profile, capitalised(profile.stats.objective), "objective")],
		detail: newObjective ? `${own}. ${since(newObjective)}` : own,
		verdict: !hasPlanned ? undefined : survives ? "untried" : "won",
	};
	return { title: "Strategy", ranked: true, rows: [survive, follow] };
}

export function flowsSection(hindsight: Hindsight): Section {
	return { title: "Flows and their modules", rows: FLOWS.map((flow) => flowRow(flow, hindsight)) };
}

export function hasDecided(flow: Strategy, { plan }: Hindsight): boolean {
	return listIn(plan?.deciders).includes(flow);
}

export function wasAsked(flow: Strategy, { plan }: Hindsight): boolean {
	return listIn(plan?.asked).includes(flow);
}

/** What the flow's module reported, once for each rule. */
export function deedsOf(flow: Strategy, { decisions }: Hindsight): Decision[] {
	const own = decisions.filter(({ facts }) => facts.slot === flow);
	return own.filter(({ rule }, n) => own.findIndex((other) => other.rule === rule) === n);
}

export function isHandOver({ rule }: Decision): boolean {
	return HAND_OVERS.some((each) => each === rule);
}

function flowRow(flow: Strategy, hindsight: Hindsight): Row {
	const { profile, setup, plan } = hindsight;
	const label = capitalised(flow);
	const module = moduleOf(profile, flow);
	if (!wasAsked(flow, hindsight)) return { label, detail: module, verdict: plan && "untried" };

	const verdict = hasDecided(flow, hindsight) ? "won" : "passed";
	const reported = deedsOf(flow, hindsight);
	// A flow that decides to explore reports nothing of it.
	const hasExplored = verdict === "won" && reported.every(isHandOver);
	const explored = hasExplored ? madeUnder(hindsight, "arena.explore").slice(0, 1) : [];
	const deeds = [...reported, ...explored]
		.slice(0, MOST_DEEDS)
		.map((decision) => deedOf(decision, setup));
	const unsaid: Wording = verdict === "won" ? "gave no reason" : "handed over";
	return {
		label,
		detail: say`${module}: ${deeds.length > 0 ? joined(deeds, "; then ") : unsaid}`,
		verdict,
	};
}
