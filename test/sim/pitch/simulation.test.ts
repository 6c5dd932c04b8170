import fc from "fast-check";
import { expect, test } from "vitest";
import { gameContent } from "../../../core/compile/game-content.ts";
import { recordMarks } from "../../../renderer/preview/run/marks.ts";
import footballerSchema from "../../../schemas/footballer.json";
import pitchSchema from "../../../schemas/pitch.json";
import { SQUARES } from "../../../sim/pitch/squares.ts";
import { createSimulation } from "../../../sim/scenarios.ts";
import { hashState } from "../../../sim/shared/hash.ts";
import { run } from "../../../sim/shared/run.ts";
import { SAMPLE, sampleWith, simulationOf, watch } from "./sample.ts";

test("a whole run ends on its pinned hash, traced or not", () => {
	const simulation = simulationOf("end-to-end");
	expect(run(simulation, 1).hash).toBe("01bb6d5c8b65c51d");
	expect(run(simulation, 1, () => {}).hash).toBe("01bb6d5c8b65c51d");
	expect(run(simulation, 2).hash).not.toBe("01bb6d5c8b65c51d");
});

test("a state sent through JSON in mid-run plays on to the same end", () => {
	const { states } = watch("end-to-end");
	const simulation = simulationOf("end-to-end");
	const state = JSON.parse(JSON.stringify(states[777]));
	while (!simulation.isOver(state)) simulation.step(state);
	expect(hashState(state)).toBe(hashState(states.at(-1)));
});

test("swapping the sides turns the match half round, and changes nothing else", () => {
	const lastState = (edit) => {
		const compilation = sampleWith({
			"pitches/park.json": (pitch) => (pitch.startScatter = 0),
			"scenarios/pitch/end-to-end.json": (it) =>
				Object.assign(it, { durationSeconds: 30, events: it.events.slice(0, 1) }, edit(it)),
		});
		return watch("end-to-end", { compilation }).states.at(-1);
	};
	const [blue] = lastState(() => ({})).sides;
	const [, orange] = lastState((it) => ({
		blue: it.orange,
		orange: it.blue,
		possession: "orange",
	})).sides;
	expect(orange.players.map(({ x, y }) => [-x, -y])).toEqual(
		blue.players.map(({ x, y }) => [expect.closeTo(x, 6), expect.closeTo(y, 6)]),
	);
});

test("the sample scenarios fire all fourteen rules, and each decision reads as a sentence", () => {
	const runs = gameContent(SAMPLE)
		.scenarios.filter(({ kind }) => kind === "pitch")
		.map(({ id }) => watch(id));
	const sentences = new Set(runs.flatMap((it) => it.decisions.map(it.simulation.explain)));
	expect(new Set(runs.flatMap((it) => it.decisions.map(({ rule }) => rule))).size).toBe(14);
	for (const sentence of sentences)
		expect(sentence).toMatch(/^(Blue|Orange) (?!.*(undefined|object))[\w ,]+\.$/);
});

test("metrics count what happened", () => {
	const { simulation, states } = watch("leader-changes-square");
	const metrics = simulation.metrics(states.at(-1));
	const paths = states.slice(1).flatMap(({ sides }, tick) =>
		sides[0].players.map(({ x, y }, n) => {
			const before = states[tick].sides[0].players[n];
			return Math.hypot(x - before.x, y - before.y);
		}),
	);
	expect(metrics.blueReassignments).toBe(2);
	expect(metrics.blueMetresRun).toBeCloseTo(paths.reduce((a, b) => a + b));
	expect(simulation.metrics(states[0]).blueOutOfPosition).toBe(0);
});

/** Any numbers within a schema's limits, the limits themselves included. */
const anyRecordOf = (schema) =>
	fc.record(
		Object.fromEntries(
			Object.entries(schema.properties).map(([key, { type, minimum: min, maximum: max }]) => [
				key,
				type === "string"
					? fc.constant("it")
					: fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true })),
			]),
		),
	);

const anyMatch = fc.integer({ min: 1, max: 9 }).chain((size) => {
	const metres = fc.integer({ min: -100, max: 100 });
	const squares = fc.shuffledSubarray([...SQUARES], { minLength: size, maxLength: size });
	const side = fc.record({
		team: fc.constant("it"),
		leader: fc.integer({ min: 1, max: size }),
		gridForward: metres,
		route: fc.array(fc.record({ forward: metres, right: metres, waitSeconds: fc.nat(1) }), {
			maxLength: 3,
		}),
		repeatRoute: fc.boolean(),
	});
	const command = fc.constantFrom(
		undefined,
		undefined,
		"pass-control",
		"turnover",
		"switch-formation:b",
	);
	return fc.record({
		pitch: anyRecordOf(pitchSchema),
		footballer: anyRecordOf(footballerSchema),
		a: squares,
		b: squares,
		blue: side,
		orange: fc.option(side, { nil: undefined }),
		commands: fc.array(command, { minLength: 40, maxLength: 40 }),
	});
});

test("on any content within the schemas' limits, players stay on the pitch, one to a square", () => {
	fc.assert(
		fc.property(anyMatch, ({ pitch, footballer, a, b, blue, orange, commands }) => {
			const formation = (id, squares) => ({
				id,
				name: id,
				places: squares.map((square) => ({ square })),
			});
			const team = {
				id: "it",
				name: "It",
				players: a.map(() => "it"),
				attackFormations: ["a", "b"],
				defenceFormations: ["b"],
			};
			const content = {
				pitches: [pitch],
				footballers: [footballer],
				formations: [formation("a", a), formation("b", b)],
				teams: [team],
			};
			const scenario = {
				kind: "pitch",
				pitch: "it",
				durationSeconds: 60,
				possession: "blue",
				events: [],
				blue,
				orange,
			};
			const simulation = createSimulation(content, scenario);
			const state = simulation.start(1);
			const isSound = ({ players }) =>
				new Set(players.map(({ square }) => square)).size === players.length &&
				players.every(
					({ x, y }) => Math.abs(x) <= pitch.length / 2 && Math.abs(y) <= pitch.width / 2,
				);
			for (const command of commands) {
				simulation.step(state, { command }, simulation.explain);
				expect(state.sides.every(isSound)).toBe(true);
			}
			expect(Object.values(simulation.metrics(state)).every(Number.isFinite)).toBe(true);
			expect(JSON.stringify(recordMarks((pen) => simulation.draw(state, pen)))).not.toContain(
				"null",
			);
		}),
	);
});
