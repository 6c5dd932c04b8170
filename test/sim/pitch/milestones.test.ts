import { expect, test } from "vitest";
import { simulationOf } from "./sample.ts";

test("a match marks each goal and corner once, and each shot that leaves the boot", () => {
	const simulation = simulationOf("pitch-match");
	const state = simulation.start(1);
	const marked = [];
	const smothered = [];
	while (!simulation.isOver(state)) {
		const decisions = [];
		simulation.step(state, undefined, (decision) => decisions.push(decision));
		const shot = decisions.find(({ rule }) => rule === "pitch.carrier.shoot");
		if (shot && decisions.some(({ rule }) => rule === "pitch.touch")) smothered.push(shot.subject);
		marked.push(...simulation.milestones(state));
	}
	const metrics = simulation.metrics(state);
	for (const team of ["blue", "orange"]) {
		const count = (word) =>
			marked.filter((each) => each.team === team && each.label.startsWith(word)).length;
		expect(count("Goal")).toBe(metrics[`${team}Goals`]);
		expect(count("Corner")).toBe(metrics[`${team}Corners`]);
		const unseen = smothered.filter((id) => id.startsWith(team)).length;
		expect(count("Shot")).toBe(metrics[`${team}Shots`] - unseen);
	}
	const goals = marked.filter(({ major }) => major);
	expect(goals).toHaveLength(metrics.blueGoals + metrics.orangeGoals);
	expect(goals.at(-1).label).toContain(`${metrics.blueGoals}–${metrics.orangeGoals}`);
});
