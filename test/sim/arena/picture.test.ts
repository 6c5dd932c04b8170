import { expect, test } from "vitest";
import { play, simulationOf } from "./play.ts";

function drawn(simulation, state, focus?) {
	const marks = { circle: [], line: [], polygon: [], figure: [] };
	const pen = Object.fromEntries(
		Object.entries(marks).map(([kind, kept]) => [kind, (...mark) => kept.push(mark)]),
	);
	simulation.draw(state, pen, focus);
	const tips = marks.polygon.map(([, { tip }]) => tip);
	return { ...marks, signs: tips.filter((tip) => /^\d/.test(tip)) };
}

test("the drawing shows vision, shards, health, the locked actions and the escape vector", () => {
	const { simulation, states } = play("locked-in", { scenario: { shards: [{ x: 30, y: 3 }] } });
	const marks = drawn(simulation, states[1]);
	const lines = marks.line.map(([points]) => points.map(({ x }) => Math.round(x * 10) / 10));

	expect(marks.circle.map(([, radius]) => radius)).toEqual(expect.arrayContaining([10, 12]));
	expect(marks.polygon[1][0]).toContainEqual({ x: 30.5, y: 3 });
	expect(marks.figure.flat()).toMatchObject([
		{ name: "Blue brawler 1", health: 1, highlighted: false },
		{ name: "Orange gatherer 1", health: 0.5, highlighted: true },
	]);
	expect(lines).toContainEqual([8.4, 8.8, 9.2, 9.6, 10, 10.4, 10.8, 11.2, 11.6]);
	expect(lines).toContainEqual([10.4, 14.5]);
	expect(lines).toContainEqual([14.5, 29]);
});

test("the picked agent has a sign for each of its ten actions, done, missed or to come", () => {
	const { simulation, states } = play("locked-in");
	const focus = { selected: "blue-brawler-1", overlays: { batches: false } };
	const { signs } = drawn(simulation, states[8], focus);
	expect(signs).toHaveLength(10);
	expect(signs.slice(5, 9)).toEqual([
		"6. Move: done",
		"7. Attack orange gatherer 1 with melee: missed",
		"8. Move: done",
		"9. Move: to come",
	]);
});

test.each([
	["away-from-the-crowd", 0],
	["into-the-crowd", 3],
])("in %s the escape comes with a line to each enemy, %i of them ignored", (id, ignored) => {
	const { simulation, states } = play(id);
	const { line } = drawn(simulation, states[4]);
	const threats = line.filter(([[from]]) => from.x === 50 && from.y === 40);
	expect(threats.map(([[, to]]) => to)).toEqual(states[0].agents.slice(1).map(({ at }) => at));
	expect(threats.filter(([, { dashed }]) => dashed)).toHaveLength(ignored);
});

test("a full match shows rings and signs only for the agent picked, or when asked", () => {
	const simulation = simulationOf("arena-match");
	const state = simulation.start(1);
	simulation.step(state);
	expect(drawn(simulation, state)).toMatchObject({ circle: [], signs: [] });
	expect(drawn(simulation, state, { selected: "blue-sniper-1" }).signs).toHaveLength(10);
	expect(drawn(simulation, state, { overlays: { vision: true } }).circle).toHaveLength(20);
	const overlays = Object.fromEntries(simulation.overlays.map(({ id }) => [id, false]));
	expect(drawn(simulation, state, { overlays }).line).toEqual([]);
});

test.each([
	["into-the-crowd", ["Blue gatherer 1 was knocked out", "Orange won"]],
	["gathering", ["Blue gatherer 1 won"]],
	["double-knock-out", [expect.stringContaining("out"), expect.stringContaining("out"), "A draw"]],
])("the timeline of %s marks its knock-outs and its end", (id, labels) => {
	const { simulation, states } = play(id);
	const milestones = states.slice(1).flatMap((state) => simulation.milestones(state));
	expect(milestones.map(({ label }) => label)).toEqual(labels);
	expect(milestones.filter(({ major }) => major)).toEqual([milestones.at(-1)]);
});
