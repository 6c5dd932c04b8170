import { type Bounds, type Focus, isShown, type Pen, type Style } from "../../shared/pen.ts";
import { capitalised, titleOf } from "../../shared/phrases.ts";
import { profileOf, type Setup } from "../setup.ts";
import { type ArenaAgent, type ArenaState, isStanding } from "../state.ts";
import { drawBatchStrip } from "./batch-strip.ts";
import { drawAttacks, drawEscape, drawMoves, drawThreats, type Sketch } from "./intentions.ts";
import { type OverlayId, overlaysOf, SHARD, VISION } from "./legend.ts";
import { box, diamond } from "./shapes.ts";

const GROUND: Style = { fill: "ground", stroke: "wall", strokePixels: 2 };

export function boundsOf({ arena: { width, height } }: Setup): Bounds {
	const margin = Math.max(width, height) / 50;
	return { min: { x: -margin, y: -margin }, max: { x: width + margin, y: height + margin } };
}

export function draw(state: ArenaState, setup: Setup, pen: Pen, focus?: Focus): void {
	const { width, height, shardRadius } = setup.arena;
	const overlays = overlaysOf(setup);
	const sketches = state.agents
		.filter(isStanding)
		.map((agent): Sketch => ({ agent, state, setup, pen, isPicked: agent.id === focus?.selected }));
	const shows = (id: OverlayId, { isPicked }: Sketch) => isPicked || isShown(overlays[id], focus);
	const showing = (id: OverlayId) => sketches.filter((sketch) => shows(id, sketch));

	pen.polygon(box({ x: width / 2, y: height / 2 }, width / 2, height / 2), GROUND);
	for (const sketch of showing("vision")) drawRanges(sketch);
	for (const { id, at } of state.shards) {
		pen.polygon(diamond(at, shardRadius), { ...SHARD, tip: titleOf(id) });
	}
	for (const sketch of showing("batches")) drawBatchStrip(sketch);
	for (const agent of state.agents) if (!isStanding(agent)) drawAgent(agent, setup, pen);
	for (const sketch of showing("threats")) drawThreats(sketch);
	for (const sketch of showing("escape")) drawEscape(sketch, shows("threats", sketch));
	for (const sketch of showing("moves")) drawMoves(sketch);
	for (const sketch of showing("attacks")) drawAttacks(sketch);
	for (const { agent } of sketches) drawAgent(agent, setup, pen);
}

/** Its vision, and for the one picked the reach of each attack too. */
function drawRanges({ agent, setup, pen, isPicked }: Sketch): void {
	const { at, team } = agent;
	const { visionRange, attacks } = profileOf(agent, setup).stats;
	pen.circle(at, visionRange, { ...VISION, stroke: team, ...(isPicked && { opacity: 0.7 }) });
	if (!isPicked) return;
	pen.circle(at, visionRange, { fill: team, opacity: 0.07 });
	for (const { range } of attacks)
		pen.circle(at, range, { stroke: team, dashed: true, opacity: 0.45 });
}

function drawAgent(agent: ArenaAgent, setup: Setup, pen: Pen): void {
	const { name, stats } = profileOf(agent, setup);
	const stands = isStanding(agent);
	pen.figure({
		id: agent.id,
		name: titleOf(agent.id),
		team: agent.team,
		at: agent.at,
		radius: stats.radius,
		badge: stands ? capitalised(name).charAt(0) : "×",
		legible: stands,
		health: stands ? agent.health / agent.fullHealth : undefined,
		highlighted: stands && agent.strategy === "survive",
		faded: !stands,
	});
}
