import type { Bounds, LegendEntry, Pen, Style } from "../shared/pen.ts";
import { add, direction, perpendicular, scale, type Vector } from "../shared/vector.ts";
import { capitalised, nameOf } from "./names.ts";
import { profileOf, type Setup } from "./setup.ts";
import { type ArenaAgent, type ArenaState, isStanding } from "./state.ts";

const GROUND: Style = { fill: "ground", stroke: "wall", strokePixels: 2 };
const SHARD: Style = { fill: "highlight" };
const VISION: Style = { stroke: "guide", opacity: 0.22 };
const MOVES: Style = { stroke: "guide", strokePixels: 2, opacity: 0.6 };
const ATTACK: Style = { stroke: "guide", strokePixels: 1.5, dashed: true };
const COLLECT: Style = { stroke: "highlight", strokePixels: 2 };
const ESCAPE: Style = { stroke: "text", strokePixels: 1.5, opacity: 0.75 };

export const LEGEND: readonly LegendEntry[] = [
	{ label: "Blue", mark: "figure", style: { fill: "blue" } },
	{ label: "Orange", mark: "figure", style: { fill: "orange" } },
	{ label: "Shard", mark: "dot", style: SHARD },
	{ label: "Vision", mark: "ring", style: { ...VISION, opacity: 1 } },
	{ label: "Locked moves", mark: "line", style: MOVES },
	{ label: "Locked attack", mark: "line", style: ATTACK },
	{ label: "Locked collect", mark: "line", style: COLLECT },
	{ label: "Escape vector", mark: "line", style: ESCAPE },
];

export function boundsOf({ arena: { width, height } }: Setup): Bounds {
	const margin = Math.max(width, height) / 50;
	return { min: { x: -margin, y: -margin }, max: { x: width + margin, y: height + margin } };
}

export function draw(state: ArenaState, setup: Setup, pen: Pen): void {
	const { width, height, shardRadius } = setup.arena;
	const standing = state.agents.filter(isStanding);
	const corners = [
		{ x: 0, y: 0 },
		{ x: width, y: 0 },
		{ x: width, y: height },
		{ x: 0, y: height },
	];
	pen.polygon(corners, GROUND);
	for (const agent of standing) {
		const { visionRange } = profileOf(agent, setup).stats;
		pen.circle(agent.at, visionRange, { ...VISION, stroke: agent.team });
	}
	for (const { at } of state.shards) pen.polygon(diamond(at, shardRadius), SHARD);
	for (const agent of state.agents) if (!isStanding(agent)) drawAgent(agent, setup, pen);
	for (const agent of standing) {
		if (agent.escapeTo) drawArrow(agent.at, agent.escapeTo, setup.largestRadius, pen);
		drawBatch(agent, state, pen);
	}
	for (const agent of standing) drawAgent(agent, setup, pen);
}

/** The way that it will go, and from where on it each attack or collect will be made. */
function drawBatch({ at, team, batch }: ArenaAgent, state: ArenaState, pen: Pen): void {
	const path = [at];
	for (const [n, action] of batch.entries()) {
		const from = path.at(-1) ?? at;
		if (action.kind === "move") path.push(action.to);
		if (action.kind === "attack") {
			const target = state.agents.find(({ id }) => id === action.target);
			const emphasis = n === 0 ? { strokePixels: 3, dashed: false } : {};
			if (target) pen.line([from, target.at], { ...ATTACK, stroke: team, ...emphasis });
		}
		if (action.kind === "collect") {
			const shard = state.shards.find(({ id }) => id === action.shard);
			if (shard) pen.line([from, shard.at], COLLECT);
		}
	}
	if (path.length > 1) pen.line(path, { ...MOVES, stroke: team });
}

function drawArrow(from: Vector, to: Vector, headSize: number, pen: Pen): void {
	const back = scale(direction(to, from), headSize);
	const barb = (side: number) => add(add(to, back), scale(perpendicular(back), side));
	pen.line([from, to], ESCAPE);
	pen.line([barb(0.5), to, barb(-0.5)], ESCAPE);
}

function drawAgent(agent: ArenaAgent, setup: Setup, pen: Pen): void {
	const { name, stats } = profileOf(agent, setup);
	const stands = isStanding(agent);
	pen.figure({
		id: agent.id,
		name: capitalised(nameOf(agent.id)),
		team: agent.team,
		at: agent.at,
		radius: stats.radius,
		badge: stands ? capitalised(name).charAt(0) : "×",
		health: stands ? agent.health / agent.fullHealth : undefined,
		highlighted: stands && agent.strategy === "survive",
		faded: !stands,
	});
}

function diamond({ x, y }: Vector, radius: number): Vector[] {
	const tall = 1.5 * radius;
	return [
		{ x, y: y - tall },
		{ x: x + radius, y },
		{ x, y: y + tall },
		{ x: x - radius, y },
	];
}
