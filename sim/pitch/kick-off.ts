import { nextFraction, stream } from "../shared/random.ts";
import { bodyAt } from "../shared/steering.ts";
import { betweenGoalLines, middleOf, ontoPitch, toSpot, toWorld } from "./grid.ts";
import { type LineUp, type Match, squareIn } from "./match.ts";
import { leaderOf, type PitchState, type Player, type Side } from "./state.ts";

export function kickOff(match: Match, seed: number): PitchState {
	return {
		tick: 0,
		possession: match.scenario.possession,
		sides: match.lineUps.map((lineUp) => takeTheField(match, lineUp, seed)),
	};
}

function takeTheField(match: Match, { team, plan, squad }: LineUp, seed: number): Side {
	const { pitch, scenario } = match;
	const [attack = ""] = squad.attackFormations;
	const [defence = ""] = squad.defenceFormations;
	const formation = match.formation(scenario.possession === team ? attack : defence);
	const gridForward = betweenGoalLines(pitch, plan.gridForward);

	const players = squad.players.map((footballer, index): Player => {
		const number = index + 1;
		const id = `${team}-${number}`;
		const square = squareIn(formation, number);
		const luck = stream(seed, id, "start");
		const scatter = () => (2 * nextFraction(luck) - 1) * pitch.startScatter;
		const { forward, right } = middleOf(pitch, gridForward, square);
		const at = toWorld(team, { forward: forward + scatter(), right: right + scatter() });
		return { ...bodyAt(ontoPitch(pitch, at)), id, number, footballer, square };
	});

	const side: Side = {
		team,
		players,
		formations: { attack, defence },
		leaderNumber: plan.leader,
		gridForward,
		leaderWasForward: 0,
		routeStop: 0,
		waitedTicks: 0,
		steeredTo: null,
		tally: { metresRun: 0, metresOutOfPosition: 0, reassignments: 0 },
	};
	side.leaderWasForward = toSpot(team, leaderOf(side)).forward;
	return side;
}
