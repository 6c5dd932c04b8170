import { capitalised, nameOf } from "../shared/phrases.ts";
import type { Milestone } from "../shared/simulation.ts";
import { teamOf, unitIdOf } from "./names.ts";
import { hasLost, isOver } from "./outcome.ts";
import type { Setup } from "./setup.ts";
import { type LaneState, TEAMS } from "./state.ts";

const NONE: readonly Milestone[] = [];

export function milestonesOf(state: LaneState, setup: Setup): readonly Milestone[] {
	const deaths = state.deaths.at(-1)?.tick === state.tick - 1 ? deathsOf(state, setup) : NONE;
	return isOver(state, setup) ? [...deaths, ...verdictOf(state, setup)] : deaths;
}

/** Whoever was hit on the last tick, and is gone. */
function deathsOf({ blows, units }: LaneState, setup: Setup): Milestone[] {
	return [...new Set(blows.map(({ victim }) => victim))]
		.filter((victim) => !units.some(({ id }) => id === victim))
		.map((id) => {
			const unitClass = setup.kind(unitIdOf(id)).class;
			const label = `${capitalised(nameOf(id))} ${unitClass === "structure" ? "fell" : "died"}`;
			return { label, team: teamOf(id), major: unitClass !== "minion" };
		});
}

/** None for a run that merely ran out of time, or that one team never played in. */
function verdictOf(state: LaneState, setup: Setup): Milestone[] {
	const [winner, rival] = TEAMS.filter((team) => !hasLost(team, state, setup));
	if (rival !== undefined || state.deaths.length === 0) return [];
	if (winner === undefined) return [{ label: "Both teams fell: a draw", major: true }];
	return [{ label: `${capitalised(winner)} won`, team: winner, major: true }];
}
