import type { Controls } from "../shared/controls.ts";
import { moveBall } from "./ball-in-play.ts";
import { applyEvent, obey } from "./commands.ts";
import { decide } from "./decide.ts";
import { type Kick, strike } from "./kicks.ts";
import { forgetForces, run } from "./movement.ts";
import type { Play } from "./play.ts";
import { reassignSquares } from "./reassign-squares.ts";
import { pauseGrid, slideGrid } from "./slide-grid.ts";
import { followOrders } from "./tactics.ts";

/** Nobody moves or kicks until everyone has decided, so neither side gains by going first. */
export function playTick(play: Play, controls?: Controls): void {
	const { state, everyone } = play;
	const { ball } = state;
	const kick = decideTick(play, controls);
	for (const player of everyone) run(play, player);
	if (ball && kick) strike(play, ball, kick);
	if (ball) moveBall(play, ball);
	state.tick++;
}

/** The first half of a tick, which leaves every player with a job and its forces. */
export function decideTick(play: Play, controls?: Controls): Kick | undefined {
	const { match, state, everyone } = play;
	const { ball } = state;
	for (const side of state.sides) {
		if (ball?.status.kind === "dead") pauseGrid(side);
		else {
			slideGrid(play, side);
			reassignSquares(play, side);
		}
		if (ball) followOrders(play, side);
	}
	for (const event of match.eventsByTick.get(state.tick) ?? []) applyEvent(play, event);
	if (controls) obey(play, controls);

	match.neighbours.place(everyone, 0);
	for (const player of everyone) forgetForces(player);
	let kick: Kick | undefined;
	for (const side of state.sides) kick = decide(play, side) ?? kick;
	return kick;
}
