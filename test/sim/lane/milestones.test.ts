import { expect, test } from "vitest";
import { champion, placed, play } from "./play.ts";

function milestonesIn({ simulation, states }) {
	return states.flatMap((state) =>
		simulation.milestones(state).map((milestone) => ({ ...milestone, tick: state.tick })),
	);
}

test("every death is marked once, on the tick after it, and then the win", () => {
	const played = play("first-wave");
	const milestones = milestonesIn(played);
	const end = played.states.at(-1);
	expect(
		milestones
			.slice(0, -1)
			.map(({ tick, team, major }) => [tick - 1, team, major])
			.toSorted(),
	).toEqual(end.deaths.map(({ tick, team }) => [tick, team, false]).toSorted());
	expect(milestones[0].label).toMatch(/^(Blue|Orange) melee \d died$/);
	const winner = played.simulation.metrics(end).blueWins ? "Blue" : "Orange";
	expect(milestones.at(-1)).toMatchObject({ label: `${winner} won`, major: true, tick: end.tick });
});

test("a champion's death and a turret's fall are major, and running out of time is no win", () => {
	const scenario = {
		champions: [{ ...champion("orange", "knight", -700, 0), healthShare: 0.01 }],
		minions: [placed("blue", "caster", 500, -220)],
		seconds: 3,
	};
	const milestones = milestonesIn(play("turret-dive", { scenario, "units/turret": { health: 1 } }));
	expect(milestones).toMatchObject([
		{ label: "Orange knight 1 died", team: "orange", major: true },
		{ label: "Orange turret 1 fell", team: "orange", major: true },
	]);
});
