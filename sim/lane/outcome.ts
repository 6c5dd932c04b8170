import type { Team } from "../shared/pen.ts";
import type { Metrics } from "../shared/simulation.ts";
import type { Setup } from "./setup.ts";
import { type LaneState, TEAMS } from "./state.ts";

export function isOver(state: LaneState, setup: Setup): boolean {
	if (state.tick >= setup.maxTicks) return true;
	const isDecided = TEAMS.some((team) => isWipedOut(team, state, setup));
	// A missile in the air may yet turn a win into a draw.
	return setup.scenario.endsOnWin && isDecided && state.missiles.length === 0;
}

export function metricsOf(state: LaneState, setup: Setup): Metrics {
	const { tickSeconds } = setup.scenario;
	const blueOut = isWipedOut("blue", state, setup);
	const orangeOut = isWipedOut("orange", state, setup);
	return {
		blueWins: Number(orangeOut && !blueOut),
		orangeWins: Number(blueOut && !orangeOut),
		draws: Number(blueOut === orangeOut),
		seconds: state.tick / (1 / tickSeconds),
		blueDeaths: deathTicks("blue", state).length,
		orangeDeaths: deathTicks("orange", state).length,
		blueHealthLeft: healthLeft("blue", state),
		orangeHealthLeft: healthLeft("orange", state),
		deathGapSeconds: meanDeathGapTicks(state) * tickSeconds,
	};
}

/** No minion left, and none to come. */
function isWipedOut(team: Team, state: LaneState, setup: Setup): boolean {
	return state.tick >= setup.lastDepartureTick && state.minions.every((m) => m.team !== team);
}

function healthLeft(team: Team, state: LaneState): number {
	return state.minions.reduce((sum, minion) => sum + (minion.team === team ? minion.health : 0), 0);
}

function deathTicks(team: Team, state: LaneState): number[] {
	return state.deaths.filter((death) => death.team === team).map(({ tick }) => tick);
}

/** Between the two teams' k-th deaths, over every k that both reached. */
function meanDeathGapTicks(state: LaneState): number {
	const orange = deathTicks("orange", state);
	const gaps = deathTicks("blue", state).flatMap((tick, k) => {
		const mirrored = orange[k];
		return mirrored === undefined ? [] : [Math.abs(tick - mirrored)];
	});
	return gaps.length === 0 ? 0 : gaps.reduce((sum, gap) => sum + gap) / gaps.length;
}
