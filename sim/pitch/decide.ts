import { carry, kickAsAsked } from "./carrier.ts";
import { sendChaser } from "./chase.ts";
import { attackCorner } from "./corner.ts";
import { holdPosition } from "./hold-position.ts";
import { keepGoal } from "./keeper.ts";
import type { Kick } from "./kicks.ts";
import { destinationOf, lead } from "./lead.ts";
import type { Play } from "./play.ts";
import { takeRestart } from "./restarts.ts";
import {
	type Ball,
	type Dead,
	hasBall,
	leaderOf,
	type Side,
	squadOf,
	teamMatesOf,
} from "./state.ts";

/** Gives each of a side's players one job, which sums its forces. One of them may also mean to kick. */
export function decide(play: Play, side: Side): Kick | undefined {
	const { ball } = play.state;
	if (ball?.status.kind === "dead") return atRestart(play, side, ball, ball.status);
	if (ball) return inOpenPlay(play, side, ball);
	lead(play, side);
	for (const player of teamMatesOf(side)) holdPosition(play, side, player);
	return undefined;
}

function inOpenPlay(play: Play, side: Side, ball: Ball): Kick | undefined {
	const carrier = side.players.find((player) => hasBall(ball, player));
	const chaser = carrier ? undefined : sendChaser(play, side, ball);
	const directed = destinationOf(play.match, side) && leaderOf(side);
	let kick = carrier && kickAsAsked(play, ball, carrier);
	for (const player of side.players) {
		if (player === directed) lead(play, side);
		else if (player === carrier) kick ??= carry(play, ball, player);
		else if (player !== chaser) holdPosition(play, side, player);
	}
	if (side.keeper) keepGoal(play, ball, side.keeper);
	return kick;
}

/** Restarts play themselves: steering and routes wait for the kick. */
function atRestart(play: Play, side: Side, ball: Ball, status: Dead): Kick | undefined {
	const taker = squadOf(side).find(({ id }) => id === status.taker);
	if (taker && status.restart === "corner") attackCorner(play, side, ball, status);
	else for (const player of side.players) if (player !== taker) holdPosition(play, side, player);
	if (side.keeper && side.keeper !== taker) keepGoal(play, ball, side.keeper);
	return taker && takeRestart(play, ball, status.restart, taker);
}
