import type { Facts, Trace } from "../shared/trace.ts";
import type { AgentView, Intent } from "./api.ts";
import { Consultation } from "./consult.ts";
import { Draft } from "./draft.ts";
import type { ArenaRule } from "./rule-ids.ts";
import { type Profile, profileOf, type Setup } from "./setup.ts";
import type { Lookout } from "./sight.ts";
import { type ArenaAgent, type ArenaState, isStanding, type Strategy } from "./state.ts";
import { anywhereWithin, keptWithin } from "./walls.ts";

/** 100 × 0.29 is a hair under 29, and a health of 29 is at that threshold all the same. */
const ROUNDING = 1 + 1e-12;

interface Planner {
	readonly agent: ArenaAgent;
	readonly profile: Profile;
	readonly draft: Draft;
	readonly modules: Consultation;
	readonly report: ((rule: ArenaRule, facts: Facts) => void) | undefined;
}

interface Verdict {
	readonly intent: Exclude<Intent, { kind: "hand-over" }>;
	/** The least that any of the flows allowed. */
	readonly ticks: number;
	/** Those that were asked, in turn. */
	readonly flows: readonly Strategy[];
	/** None, if they handed it back and forth. */
	readonly decider: Strategy | null;
}

/** Everyone plans from the same survey, and nobody sees another's plan. */
export function planBatches(
	state: ArenaState,
	setup: Setup,
	lookout: Lookout,
	trace: Trace | undefined,
): void {
	const { tick } = state;
	state.survey = lookout.survey(state);
	for (const agent of state.agents.filter(isStanding)) {
		const profile = profileOf(agent, setup);
		plan({
			agent,
			profile,
			draft: new Draft(agent, profile, lookout.sightOf(agent, state.survey), tick, setup),
			modules: new Consultation(agent, profile, tick, trace),
			report: trace && ((rule, facts) => trace({ tick, rule, subject: agent.id, facts })),
		});
	}
}

function plan(planner: Planner): void {
	const { agent, draft, modules, report } = planner;
	const verdicts: Verdict[] | undefined = report && [];
	agent.strategy = chooseStrategy(planner);
	agent.escapeTo = null;
	// Every verdict adds at least one action, so this ends whatever the modules say.
	while (draft.ticksLeft > 0) {
		const verdict = decide(planner, draft.view());
		verdicts?.push(verdict);
		follow(verdict, planner);
	}
	agent.batch = draft.actions;
	agent.taken = [];
	if (agent.missed.length > 0) agent.missed = [];
	report?.("arena.plan", {
		actions: draft.actions.map(({ kind }) => kind),
		asked: [...new Set(verdicts?.flatMap(({ flows }) => flows))],
		deciders: [...new Set(verdicts?.flatMap(({ decider }) => decider ?? []))],
		...(modules.chosen && { target: modules.chosen.target?.id ?? null }),
	});
}

function chooseStrategy({ agent, profile, report }: Planner): Strategy {
	const { health, fullHealth, byHand } = agent;
	const objective = byHand.objective ?? profile.stats.objective;
	const healthThreshold = byHand.healthThreshold ?? profile.stats.healthThreshold;
	const threshold = fullHealth * healthThreshold;
	if (health <= threshold * ROUNDING) {
		report?.("arena.survive", { health, threshold, ...handFactsOf(agent) });
		return "survive";
	}
	report?.("arena.objective", { objective, health, threshold, ...handFactsOf(agent) });
	return objective;
}

function handFactsOf({ byHand }: ArenaAgent): Facts {
	return Object.keys(byHand).length > 0 ? { byHand: { ...byHand } } : {};
}

/** No flow is asked twice about one action, so they can't hand back and forth for ever. */
function decide({ agent, modules }: Planner, view: AgentView): Verdict {
	const flows: Strategy[] = [];
	let ticks = view.ticksLeft;
	for (let flow = agent.strategy; !flows.includes(flow); ) {
		flows.push(flow);
		const intent = modules.ask(flow, view);
		if ("ticks" in intent) ticks = Math.min(ticks, intent.ticks ?? ticks);
		if (intent.kind !== "hand-over") return { intent, ticks, flows, decider: flow };
		flow = intent.to;
	}
	return { intent: { kind: "explore" }, ticks, flows, decider: null };
}

function follow({ intent, ticks, flows }: Verdict, planner: Planner): void {
	const { agent, profile, draft } = planner;
	if (intent.kind !== "explore") agent.destination = null;
	switch (intent.kind) {
		case "move":
			if (flows.at(-1) === "survive") agent.escapeTo = keptWithin(profile.walls, intent.to);
			draft.move(intent.to, ticks);
			break;
		case "attack":
			draft.attack(intent.attack, intent.target);
			break;
		case "collect":
			draft.collect(intent.shard);
			break;
		case "stay":
			draft.stay(ticks);
			break;
		case "explore":
			explore(planner, flows, ticks);
	}
}

/** It holds to a destination until it arrives: a new one every batch would get it nowhere. */
function explore(planner: Planner, flows: readonly Strategy[], ticks: number): void {
	const { agent, profile, draft, report } = planner;
	const kept = agent.destination && !draft.isAt(agent.destination) ? agent.destination : null;
	const to = kept ?? anywhereWithin(profile.walls, agent.random.explore);
	report?.("arena.explore", { to: { ...to }, isNew: kept === null, flows });
	agent.destination = to;
	draft.move(to, ticks);
}
