import { expect, test } from "vitest";
import { areaOf, contains, isNearBox } from "../../../sim/lane/ground/area.ts";
import { CONTENT } from "../sample.ts";
import { behaviourWith, play, simulationOf } from "./play.ts";

function marksOf(simulation, state, focus = {}) {
	const marks = { circles: [], lines: [], polygons: [], texts: [], figures: [] };
	const pen = {
		circle: (at, radius, style) => marks.circles.push({ at, radius, style }),
		line: (points, style) => marks.lines.push({ points, style }),
		polygon: (points, style) => marks.polygons.push({ points, style }),
		text: (at, text) => marks.texts.push({ at, text }),
		figure: (figure) => marks.figures.push(figure),
	};
	simulation.draw(state, pen, focus);
	return marks;
}

const allOff = ({ overlays }) => Object.fromEntries(overlays.map(({ id }) => [id, false]));

test("each unit is a named figure", () => {
	const simulation = simulationOf("first-wave");
	expect(marksOf(simulation, simulation.start(1)).figures).toMatchObject([
		{ name: "Blue melee 1", badge: "M1", health: 1, radius: 48 },
		{ name: "Orange melee 1" },
	]);
});

test("nobody leaves the frame of a sample without waves, which may be tighter than its map", () => {
	for (const { id } of CONTENT.scenarios.filter(({ kind, waves }) => kind === "lane" && !waves)) {
		const simulation = simulationOf(id);
		const state = simulation.start(1);
		const strays = new Set();
		while (!simulation.isOver(state)) {
			simulation.step(state);
			for (const { id: unit, at } of state.units) {
				if (!/turret|nexus/.test(unit) && !isNearBox(simulation.bounds, at, 0)) strays.add(unit);
			}
		}
		expect(strays, id).toEqual(new Set());
	}
	const width = ({ bounds }) => bounds.max.x - bounds.min.x;
	expect(width(simulationOf("lured-into-river"))).toBeLessThan(
		width(simulationOf("steer-a-champion")),
	);
});

test("every overlay adds to the picture, and has no second entry in the legend", () => {
	const simulation = simulationOf("lane-match");
	const state = simulation.start(1);
	const isCalling = () => state.blows.some(({ victim }) => victim.includes("melee"));
	while (!isCalling()) simulation.step(state);
	const count = (overlays) => Object.values(marksOf(simulation, state, { overlays })).flat().length;
	const none = allOff(simulation);
	expect(simulation.overlays).toHaveLength(7);
	for (const { id, label } of simulation.overlays) {
		expect(count({ ...none, [id]: true }), id).toBeGreaterThan(count(none));
		expect(simulation.legend.map((entry) => entry.label)).not.toContain(label);
	}
});

test("with every overlay off, a picked unit still has its rings, its target and its way round a wall", () => {
	const edits = { ...behaviourWith("pathing", { candidates: 1 }), scenario: { seconds: 1 } };
	const { simulation, states, minion } = play("round-a-wall", edits);
	const focus = { selected: "blue-melee-1", overlays: allOff(simulation) };
	const { circles, lines, texts } = marksOf(simulation, states[1], focus);
	const { at } = minion("blue-melee-1", 1);
	expect(circles.filter((ring) => ring.at === at).map(({ radius }) => radius)).toEqual([750, 110]);
	expect(texts.map(({ text }) => text)).toEqual(["Acquisition 750"]);
	const [way, aim] = lines.filter(({ points }) => points[0] === at);
	expect([way.points.length, aim.points.length]).toEqual([4, 2]);
});

test("each region's name lies within it", () => {
	const simulation = simulationOf("lane-match");
	const { texts } = marksOf(simulation, simulation.start(1));
	for (const { name, corners } of CONTENT.maps.find(({ id }) => id === "three-lanes").regions) {
		expect(contains(areaOf(corners), texts.find(({ text }) => text === name).at), name).toBe(true);
	}
});

test("a unit is faded only while brush really hides it", () => {
	const { simulation, states, first } = play("lost-sight");
	const isFaded = (tick) =>
		marksOf(simulation, states[tick]).figures.find(({ team }) => team === "orange").faded;
	expect([isFaded(0), isFaded(first("lane.lost-sight").tick)]).toEqual([false, true]);
});
