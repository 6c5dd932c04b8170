import { expect, test } from "vitest";
import { simulationOf } from "./sample.ts";

test.each([1, 2, 3])("a match marks each goal and corner once, and its shots (seed %i)", (seed) => {
	const simulation = simulationOf("pitch-match");
	const state = simulation.start(seed);
	const marked = [];
	while (!simulation.isOver(state)) {
		simulation.step(state);
		marked.push(...simulation.milestones(state));
	}
	const metrics = simulation.metrics(state);
	for (const team of ["blue", "orange"]) {
		const count = (word) =>
			marked.filter((each) => each.team === team && each.label.startsWith(word)).length;
		expect(count("Goal")).toBe(metrics[`${team}Goals`]);
		expect(count("Corner")).toBe(metrics[`${team}Corners`]);
		expect(count("Shot")).toBe(metrics[`${team}Shots`]);
	}
	const goals = marked.filter(({ major }) => major);
	expect(goals).toHaveLength(metrics.blueGoals + metrics.orangeGoals);
	expect(goals.at(-1).label).toContain(`${metrics.blueGoals}–${metrics.orangeGoals}`);
});
