// What an agent is locked into, drawn on the ground.

import type { Pen } from "../../shared/pen.ts";
import { titleOf } from "../../shared/phrases.ts";
import { moveToward, type Vector } from "../../shared/vector.ts";
import { escapeNearest } from "../modules/escape.ts";
import { nearest } from "../modules/measure.ts";
import { profileOf, type Setup } from "../setup.ts";
import { outlookOf } from "../sight.ts";
import type { ArenaAction, ArenaAgent, ArenaState } from "../state.ts";
import { ATTACK, ESCAPE, MOVES, THREAT } from "./legend.ts";

/** As a share of the arena's height, to clear the figure when all of the arena is on show. */
const SHORT_ARROW = 0.1;

export interface Sketch {
	readonly agent: ArenaAgent;
	readonly state: ArenaState;
	readonly setup: Setup;
	readonly pen: Pen;
	readonly isPicked: boolean;
}

export function drawMoves({ agent, state, pen, isPicked }: Sketch): void {
	const style = { ...MOVES, stroke: agent.team };
	const ahead = stopsOf(agent.batch);
	if (ahead.length > 0) pen.line([agent.at, ...ahead], style);
	const start = isPicked && state.survey.agents.find(({ id }) => id === agent.id);
	const behind = stopsOf(agent.taken);
	if (start && behind.length > 0) pen.line([start.at, ...behind], { ...style, opacity: 0.25 });
}

/** Each attack or collect from where on its way it will be made, and the blow that has just landed. */
export function drawAttacks({ agent, state, pen }: Sketch): void {
	const { team, batch, taken, missed } = agent;
	const placeOf = (id: string) => state.agents.find((each) => each.id === id)?.at;
	const last = taken.at(-1);
	const struck =
		last?.kind === "attack" && !missed.includes(taken.length - 1) && placeOf(last.target);
	if (struck) pen.line([agent.at, struck], { stroke: team, strokePixels: 3 });

	let from = agent.at;
	for (const [n, action] of batch.entries()) {
		if (action.kind === "move") from = action.to;
		const target = action.kind === "attack" && placeOf(action.target);
		if (target) pen.line([from, target], { ...ATTACK, stroke: team });
		if (action.kind !== "collect" || batch[n - 1]?.kind === "collect") continue;
		const shard = state.shards.find(({ id }) => id === action.shard);
		if (shard) pen.line([from, shard.at], { stroke: "highlight", strokePixels: 2 });
	}
}

/** In full it ends at the destination. In a crowd it only points the way. */
export function drawEscape({ agent, setup, pen }: Sketch, inFull: boolean): void {
	const { at, escapeTo } = agent;
	if (!escapeTo || (at.x === escapeTo.x && at.y === escapeTo.y)) return;
	const short = SHORT_ARROW * setup.arena.height;
	if (inFull) pen.line([at, escapeTo], ESCAPE);
	else pen.line([at, moveToward(at, escapeTo, short)], { ...ESCAPE, opacity: 0.6 });
}

/** From where it planned its escape to where each enemy then stood. One that it ignored is dashed. */
export function drawThreats({ agent, state, setup, pen }: Sketch): void {
	const outlook = agent.escapeTo && outlookOf(agent, state, setup);
	if (!outlook) return;
	const { self, enemies } = outlook;
	const heedsOne = profileOf(agent, setup).brain.survive === escapeNearest;
	const only = heedsOne ? nearest(self, enemies) : undefined;
	for (const enemy of enemies) {
		const isIgnored = heedsOne && enemy !== only;
		const style = isIgnored ? { ...THREAT, dashed: true, opacity: 0.3 } : THREAT;
		const tip = `${titleOf(enemy.id)} was here${isIgnored ? ", and was ignored" : ""}`;
		pen.line([self.at, enemy.at], style);
		pen.circle(enemy.at, 0.15 * enemy.radius, { fill: "text", opacity: style.opacity, tip });
	}
}

function stopsOf(actions: readonly ArenaAction[]): Vector[] {
	return actions.flatMap((action) => (action.kind === "move" ? action.to : []));
}
