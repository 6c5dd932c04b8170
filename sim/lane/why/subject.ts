import type { Decision } from "../../shared/trace.ts";
import type { Actor } from "../actor.ts";
import { compulsionOn } from "../control.ts";
import type { Field } from "../field.ts";
import type { PriorityName } from "../priorities.ts";
import { isLaneRule, type LaneRule } from "../rule-ids.ts";
import { Sources } from "./sources.ts";

/** A living unit under inspection: how things stand, and what the trace says that it decided. */
export interface Subject {
	readonly actor: Actor;
	readonly field: Field;
	readonly from: Sources;
	/** Undefined while it does not go by its priority list, or is yet to. */
	readonly sweep: Sweep | undefined;
	/** The search or the call for help that gave it the target that it has. */
	readonly choice: Decision | undefined;
	/** The last that it was given. */
	readonly order: Decision | undefined;
	/** A taunt, fear or flee is on it, and has had its way. */
	readonly obeys: boolean;
}

/** The last time that it made up its mind. */
export interface Sweep {
	/** A call that is answered takes the place of a sweep. */
	readonly winner: PriorityName | "idle" | "call";
	readonly outcome: Decision;
	/** All that it reported on that tick. */
	readonly decisions: readonly Decision[];
}

const WINNERS: Readonly<Partial<Record<LaneRule, Sweep["winner"]>>> = {
	"lane.controlled": "controlled",
	"lane.give-up": "give-up",
	"lane.keep-target": "keep-target",
	"lane.region.keep": "keep-target",
	"lane.acquire": "acquire",
	"lane.first.distribute": "acquire",
	"lane.next-waypoint": "next-waypoint",
	"lane.walk": "walk",
	"lane.champion.retreat": "retreat",
	"lane.champion.cast": "cast",
	"lane.champion.escort": "escort",
	"lane.idle": "idle",
	"lane.interrupt.call-for-help": "call",
};

export function subjectOf(actor: Actor, field: Field, recent: readonly Decision[]): Subject {
	const decisions = recent.toSorted((a, b) => b.tick - a.tick);
	const sweep = lastSweep(actor, decisions);
	const compelledTick = compulsionOn(actor)?.fromTick ?? Infinity;
	return {
		actor,
		field,
		from: new Sources(field.setup, actor.id),
		sweep: actor.unit.champion?.order ? undefined : sweep,
		choice: actor.unit.champion?.order ? undefined : choiceOf(actor, decisions),
		order: decisions.find(({ rule }) => rule === "lane.champion.order"),
		obeys: sweep?.winner === "controlled" && sweep.outcome.tick >= compelledTick,
	};
}

/** Its decision by the first of these rules that it reported. */
export function reportIn({ decisions }: Sweep, ...rules: LaneRule[]): Decision | undefined {
	return rules.flatMap((wanted) => decisions.filter(({ rule }) => rule === wanted))[0];
}

/** What cost it its target, if that went into brush or it strayed itself. */
export function lossIn({ decisions }: Sweep): Decision | undefined {
	return decisions.find(
		({ rule, facts }) =>
			(rule === "lane.lost-sight" || rule === "lane.region.drop") && facts.target,
	);
}

function lastSweep({ unit }: Actor, decisions: readonly Decision[]): Sweep | undefined {
	for (const outcome of decisions) {
		const winner = winnerIn(outcome);
		if (winner === undefined) continue;
		// A champion that has just come back remembers the sweeps of its last life.
		if (unit.mustSweep && winner !== "call") return undefined;
		return { winner, outcome, decisions: decisions.filter(({ tick }) => tick === outcome.tick) };
	}
	return undefined;
}

/** The sweep goes on under a disable, after a call that is let pass, and after a cast to order. */
function winnerIn({ rule, facts }: Decision): Sweep["winner"] | undefined {
	const winner = isLaneRule(rule) ? WINNERS[rule] : undefined;
	if (winner === "controlled" && String(facts.effect).endsWith("-disable")) return undefined;
	if (winner === "call" && !facts.answered) return undefined;
	return facts.cause === "order" ? undefined : winner;
}

function choiceOf({ target }: Actor, decisions: readonly Decision[]): Decision | undefined {
	for (const decision of decisions) {
		const { target: taken, attacker, caster } = decision.facts;
		const winner = winnerIn(decision);
		if (winner !== "acquire" && winner !== "call" && winner !== "controlled") continue;
		const chosen = { acquire: taken, call: attacker, controlled: caster }[winner];
		return target && chosen === target.id ? decision : undefined;
	}
	return undefined;
}
