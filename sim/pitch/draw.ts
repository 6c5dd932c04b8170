import type { Pitch } from "../generated/content.ts";
import type { Bounds, LegendEntry, Pen, Style } from "../shared/pen.ts";
import { distance, type Vector, ZERO } from "../shared/vector.ts";
import { nameOf } from "./explain.ts";
import { gridPoint, middleOf, toWorld } from "./grid.ts";
import { destinationOf } from "./lead.ts";
import type { Match } from "./match.ts";
import { leaderOf, type PitchState, phaseOf, type Side, teamMatesOf } from "./state.ts";

const MARKING: Style = { stroke: "marking", strokePixels: 1.5 };
const DESTINATION: Style = { stroke: "highlight", dashed: true };
/** Room round the lines for the captions, as a share of the pitch's width. */
const SURROUND = 0.07;

export function pitchLegend({ lineUps }: Match): LegendEntry[] {
	return [
		...lineUps.map(
			({ team, squad }): LegendEntry => ({
				label: squad.name,
				mark: "figure",
				style: { fill: team },
			}),
		),
		{ label: "Leader", mark: "ring", style: { stroke: "highlight", strokePixels: 2 } },
		{ label: "Its run", mark: "line", style: DESTINATION },
		{ label: "Grid", mark: "area", style: { fill: "blue", opacity: 0.3 } },
	];
}

export function pitchBounds({ length, width }: Pitch): Bounds {
	const corner = { x: length / 2, y: width * (0.5 + 1.5 * SURROUND) };
	return { min: { x: -corner.x, y: -corner.y }, max: corner };
}

export function drawPitch(match: Match, state: PitchState, pen: Pen): void {
	drawGround(match.pitch, pen);
	for (const side of state.sides) {
		drawGrid(match.pitch, side, pen);
		drawCaption(match, state, side, pen);
		drawIntentions(match, side, pen);
	}
	for (const side of state.sides) drawPlayers(match, side, pen);
}

function drawGround(pitch: Pitch, pen: Pen): void {
	const x = pitch.length / 2;
	const y = pitch.width / 2;
	pen.polygon(rectangle({ x: -x, y: -y }, { x, y }), { ...MARKING, fill: "ground" });
	pen.line(
		[
			{ x: 0, y: -y },
			{ x: 0, y },
		],
		MARKING,
	);
	pen.circle(ZERO, Math.min(pitch.centreCircleRadius, x, y), MARKING);
	const areaEdge = Math.max(0, x - pitch.areaLength);
	const areaSide = Math.min(y, pitch.areaWidth / 2);
	for (const end of [-1, 1]) {
		pen.polygon(
			rectangle({ x: end * x, y: -areaSide }, { x: end * areaEdge, y: areaSide }),
			MARKING,
		);
	}
}

function drawGrid(pitch: Pitch, { team, gridForward }: Side, pen: Pen): void {
	const at = (columns: number, rows: number) =>
		toWorld(team, gridPoint(pitch, gridForward, columns, rows));
	const outline = rectangle(at(0, 0), at(3, 3));
	const edge: Style = { stroke: team, opacity: 0.45 };
	pen.polygon(outline, { fill: team, opacity: 0.09 });
	pen.polygon(outline, edge);
	for (const inner of [1, 2]) {
		pen.line([at(inner, 0), at(inner, 3)], edge);
		pen.line([at(0, inner), at(3, inner)], edge);
	}
}

function drawCaption(match: Match, state: PitchState, side: Side, pen: Pen): void {
	const phase = phaseOf(state, side);
	const { name } = match.formation(side.formations[phase]);
	const at = toWorld(side.team, { forward: 0, right: -match.pitch.width * (0.5 + SURROUND) });
	pen.text(
		at,
		`${nameOf(side.team)} ${phase === "attack" ? "attacks" : "defends"} in ${name}`,
		side.team,
	);
}

/** Where everyone who is not yet there is going. */
function drawIntentions(match: Match, side: Side, pen: Pen): void {
	for (const player of teamMatesOf(side)) {
		const post = toWorld(side.team, middleOf(match.pitch, side.gridForward, player.square));
		pen.line([player, post], { stroke: side.team, opacity: 0.6 });
	}
	const leader = leaderOf(side);
	const { radius } = match.footballer(leader.footballer);
	const goal = destinationOf(match, side);
	if (!goal || distance(leader, goal) <= radius) return;
	pen.line([leader, goal], DESTINATION);
	pen.circle(goal, radius / 3, { fill: "highlight" });
}

function drawPlayers(match: Match, { team, players, leaderNumber }: Side, pen: Pen): void {
	for (const { id, number, footballer, x, y } of players) {
		pen.figure({
			id,
			name: nameOf(id),
			team,
			at: { x, y },
			radius: match.footballer(footballer).radius,
			badge: String(number),
			highlighted: number === leaderNumber,
			steered: number === leaderNumber && team === "blue",
		});
	}
}

function rectangle(a: Vector, b: Vector): Vector[] {
	return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
}
