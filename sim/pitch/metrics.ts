import type { Metrics } from "../shared/simulation.ts";
import type { PitchState } from "./state.ts";

export function pitchMetrics(state: PitchState): Metrics {
	return Object.fromEntries(
		state.sides.flatMap(({ team, players, tally, gridForward }) => {
			const samples = state.tick * (players.length - 1);
			return [
				[`${team}GridForward`, gridForward],
				[`${team}MetresRun`, tally.metresRun],
				[`${team}OutOfPosition`, samples === 0 ? 0 : tally.metresOutOfPosition / samples],
				[`${team}Reassignments`, tally.reassignments],
			];
		}),
	);
}
