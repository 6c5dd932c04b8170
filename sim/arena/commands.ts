// What a player may change during a match. An agent is locked in, so each counts from its next batch.

import type { Command, Controls } from "../shared/controls.ts";
import { capitalised, rounded } from "../shared/phrases.ts";
import type { Trace } from "../shared/trace.ts";
import { clamp } from "../shared/vector.ts";
import { profileOf, type Setup } from "./setup.ts";
import { type ArenaAgent, type ArenaState, isStanding } from "./state.ts";

const OBJECTIVES = ["attack", "collect"] as const;

const NOBODY_PICKED: Command = {
	id: "pick",
	label: "Pick an agent to set its threshold",
	unavailable: "Click an agent in the picture, then set its threshold or switch its objective here",
};

/** An id is what to change and whose: `threshold:blue-hunter-1`, `collect:blue-hunter-1`. */
export function commandsFor(state: ArenaState, setup: Setup, selected?: string): Command[] {
	const agent = state.agents.find(({ id }) => id === selected);
	if (!agent) return [NOBODY_PICKED];
	const { healthThreshold, objective } = { ...profileOf(agent, setup).stats, ...agent.byHand };
	const unavailable = isStanding(agent) ? undefined : "It has been knocked out";
	const dial = { value: rounded(100 * healthThreshold), min: 0, max: 100, step: 1, unit: "%" };
	return [
		{ id: `threshold:${agent.id}`, label: "Threshold", dial, unavailable },
		...OBJECTIVES.map((each) => ({
			id: `${each}:${agent.id}`,
			label: capitalised(each),
			group: "Objective",
			active: each === objective,
			unavailable,
		})),
	];
}

export function obey(state: ArenaState, { command = "", value }: Controls, trace?: Trace): void {
	const [what, ...whose] = command.split(":");
	const subject = whose.join(":");
	const agent = state.agents.find((each) => each.id === subject && isStanding(each));
	const change = changeOf(what, value);
	if (!agent || !change) return;
	Object.assign(agent.byHand, change);
	trace?.({ tick: state.tick, rule: "arena.by-hand", subject, facts: change });
}

function changeOf(what: string | undefined, value = Number.NaN): ArenaAgent["byHand"] | undefined {
	if (what === "threshold" && Number.isFinite(value)) {
		return { healthThreshold: clamp(value, 0, 100) / 100 };
	}
	const objective = OBJECTIVES.find((each) => each === what);
	return objective && { objective };
}
