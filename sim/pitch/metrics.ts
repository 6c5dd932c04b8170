import type { Metrics } from "../shared/simulation.ts";
import type { Match } from "./match.ts";
import type { PitchState, Side } from "./state.ts";
import { goalsAhead } from "./tactics.ts";

export function pitchMetrics(match: Match, state: PitchState): Metrics {
	const isOver = state.tick >= match.maxTicks;
	const bySide = state.sides.flatMap((side) =>
		Object.entries({
			...(state.ball && ballMetrics(state, side, isOver)),
			...shapeMetrics(side),
		}).map(([name, value]) => [`${side.team}${name}`, value]),
	);
	const isLevel = state.sides.every((side) => goalsAhead(state, side) === 0);
	return { ...Object.fromEntries(bySide), ...(state.ball && { draws: Number(isOver && isLevel) }) };
}

function ballMetrics(state: PitchState, side: Side, isOver: boolean): Metrics {
	const { tally } = side;
	const ticksInPlay = state.sides.reduce((sum, each) => sum + each.tally.ticksInPossession, 0);
	return {
		Wins: Number(isOver && goalsAhead(state, side) > 0),
		Goals: tally.goals,
		Possession: meanOf(tally.ticksInPossession, ticksInPlay),
		Shots: tally.shots,
		Saves: tally.saves,
		Passes: tally.passes,
		PassesCompleted: tally.passesCompleted,
		Interceptions: tally.interceptions,
		TacklesWon: tally.tacklesWon,
		Corners: tally.corners,
	};
}

function shapeMetrics({ tally, gridForward }: Side): Metrics {
	return {
		GridForward: gridForward,
		MetresRun: tally.metresRun,
		OutOfPosition: meanOf(tally.metresOutOfPosition, tally.ticksInPosition),
		Reassignments: tally.reassignments,
	};
}

function meanOf(sum: number, count: number): number {
	return count === 0 ? 0 : sum / count;
}
