import type { Team } from "../shared/pen.ts";
import type { RunState } from "../shared/simulation.ts";
import type { Body } from "../shared/steering.ts";
import type { Vector } from "../shared/vector.ts";
import type { Square } from "./squares.ts";

export type Phase = "attack" | "defence";

export interface PitchState extends RunState {
	possession: Team;
	/** Blue, then orange if it plays. */
	readonly sides: readonly Side[];
}

export interface Side {
	readonly team: Team;
	/** In order of number. */
	readonly players: readonly Player[];
	/** The id of the formation chosen for each phase. */
	readonly formations: Record<Phase, string>;
	leaderNumber: number;
	/** Metres from the halfway line to the middle of the grid. */
	gridForward: number;
	/** How far forward the leader was when the grid last followed it. */
	leaderWasForward: number;
	/** The index of the stop that the leader is running to or waiting at. */
	routeStop: number;
	waitedTicks: number;
	/** Once set, the route is over. */
	steeredTo: Vector | null;
	readonly tally: Tally;
}

export interface Player extends Body {
	readonly id: string;
	/** From 1. */
	readonly number: number;
	/** The id of its footballer. */
	readonly footballer: string;
	square: Square;
}

/** Running totals, for the metrics. */
export interface Tally {
	metresRun: number;
	/** Summed over the leader's team-mates and over ticks. */
	metresOutOfPosition: number;
	reassignments: number;
}

export function phaseOf(state: PitchState, side: Side): Phase {
	return state.possession === side.team ? "attack" : "defence";
}

export function leaderOf(side: Side): Player {
	const leader = side.players[side.leaderNumber - 1];
	if (!leader) throw new Error(`The ${side.team} side has no player ${side.leaderNumber}.`);
	return leader;
}

export function teamMatesOf(side: Side): Player[] {
	return side.players.filter((player) => player.number !== side.leaderNumber);
}
