import type { Pitch } from "../generated/content.ts";
import type { LegendEntry, Pen, Style } from "../shared/pen.ts";
import { add, distance, length, scale } from "../shared/vector.ts";
import { rolledFor, secondsToRest } from "./ball.ts";
import { captionOffset, drawGround, rectangle } from "./draw-ground.ts";
import { nameOf, restartName } from "./explain.ts";
import { gridPoint, toWorld } from "./grid.ts";
import { lastPointOnPitch } from "./ground.ts";
import { destinationOf } from "./lead.ts";
import type { Match } from "./match.ts";
import {
	type Ball,
	FORCES,
	type Force,
	leaderOf,
	type PitchState,
	type Player,
	phaseOf,
	type Side,
	squadOf,
} from "./state.ts";

const DESTINATION: Style = { stroke: "highlight", dashed: true };
const BALL: Style = { fill: "text", stroke: "ground", strokePixels: 1.5 };
const BALL_PATH: Style = { stroke: "text", dashed: true, opacity: 0.5 };
const PUSH: Style = { stroke: "wall", strokePixels: 2.5 };
const FORCE_STYLES: Record<Force, Style> = {
	keeperPush: { stroke: "highlight", strokePixels: 2.5 },
	push: PUSH,
	sidestep: { ...PUSH, opacity: 0.45 },
	pull: { stroke: "text", strokePixels: 1.5 },
};
/** As a share of the pitch's width. */
const BALL_RADIUS = 0.014;
/** The line for a force that takes a player's whole budget, in that player's radii. */
const FULL_FORCE_RADII = 2.5;

export function pitchLegend({ lineUps, scenario }: Match): LegendEntry[] {
	const withBall: LegendEntry[] = [
		{ label: "Keeper's push", mark: "line", style: FORCE_STYLES.keeperPush },
		{ label: "Ball", mark: "dot", style: BALL },
	];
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
		{ label: "Pull", mark: "line", style: FORCE_STYLES.pull },
		{ label: "Push", mark: "line", style: FORCE_STYLES.push },
		{ label: "Sidestep", mark: "line", style: FORCE_STYLES.sidestep },
		...(scenario.ball ? withBall : []),
	];
}

export function drawPitch(match: Match, state: PitchState, pen: Pen): void {
	drawGround(match.pitch, pen);
	for (const side of state.sides) {
		drawGrid(match.pitch, side, pen);
		drawRun(match, side, pen);
		for (const player of squadOf(side)) drawForces(match, player, pen);
	}
	for (const side of state.sides) drawPlayers(match, side, pen);
	if (state.ball) drawBall(match.pitch, state.ball, pen);
	drawCaptions(match, state, pen);
}

function drawGrid(pitch: Pitch, { team, gridForward }: Side, pen: Pen): void {
	const at = (columns: number, rows: number) =>
		toWorld(team, gridPoint(pitch, gridForward, columns, rows));
	const outline = rectangle(at(0, 0), at(3, 3));
	const edge: Style = { stroke: team, opacity: 0.3 };
	pen.polygon(outline, { fill: team, opacity: 0.06 });
	pen.polygon(outline, edge);
	for (const inner of [1, 2]) {
		pen.line([at(inner, 0), at(inner, 3)], edge);
		pen.line([at(0, inner), at(3, inner)], edge);
	}
}

/** Above the pitch, the score and why play is stopped. Below it, each side's formation. */
function drawCaptions(match: Match, state: PitchState, pen: Pen): void {
	const y = captionOffset(match.pitch);
	for (const side of state.sides) {
		const phase = phaseOf(state, side);
		const { name } = match.formation(side.formations[phase]);
		const { x } = toWorld(side.team, { forward: -match.pitch.length / 4, right: 0 });
		pen.text({ x, y }, `${phase === "attack" ? "Attacks" : "Defends"} in ${name}`, side.team);
	}
	if (!state.ball) return;
	const { status } = state.ball;
	const score = state.sides.map(
		({ team, tally }) => `${match.lineUp(team).squad.name} ${tally.goals}`,
	);
	const stoppage = status.kind === "dead" ? ` · ${restartName(status.restart)}` : "";
	pen.text({ x: 0, y: -y }, score.join(" – ") + stoppage, "text");
}

function drawRun(match: Match, side: Side, pen: Pen): void {
	const leader = leaderOf(side);
	const { radius } = match.profile(leader.id).footballer;
	const goal = destinationOf(match, side);
	if (!goal || distance(leader, goal) <= radius) return;
	pen.line([leader, goal], DESTINATION);
	pen.circle(goal, radius / 3, { fill: "highlight" });
}

/** Each force as a line from the player's rim. */
function drawForces(match: Match, player: Player, pen: Pen): void {
	const { radius, maxForce } = match.profile(player.id).footballer;
	for (const name of FORCES) {
		const force = player.forces[name];
		const newtons = length(force);
		if (newtons < 1) continue;
		const metres = radius * (1 + (FULL_FORCE_RADII * newtons) / maxForce);
		pen.line([player, add(player, scale(force, metres / newtons))], FORCE_STYLES[name]);
	}
}

function drawPlayers(match: Match, side: Side, pen: Pen): void {
	for (const [index, player] of squadOf(side).entries()) {
		const { id, team, x, y } = player;
		const isLeader = player === leaderOf(side);
		pen.figure({
			id,
			name: nameOf(id),
			team,
			at: { x, y },
			radius: match.profile(id).footballer.radius,
			badge: player === side.keeper ? "K" : String(index + 1),
			highlighted: isLeader,
			steered: isLeader && team === "blue",
		});
	}
}

function drawBall(pitch: Pitch, ball: Ball, pen: Pen): void {
	const at = { x: ball.x, y: ball.y };
	if (ball.status.kind === "dead") {
		const { restart, stoppedAt } = ball.status;
		const isAfterGoal = restart === "kick-off" && stoppedAt.x !== 0;
		if (isAfterGoal) pen.text(add(stoppedAt, { x: 0, y: -pitch.goalWidth }), "Goal!", "text");
		if (ball.sinceTick > 0) pen.circle(stoppedAt, pitch.width * BALL_RADIUS, BALL_PATH);
	} else if (ball.status.kind !== "carried") {
		const rest = rolledFor(pitch, ball, secondsToRest(pitch, ball));
		pen.line([at, lastPointOnPitch(pitch, at, rest)], BALL_PATH);
	}
	pen.circle(at, pitch.width * BALL_RADIUS, BALL);
}
