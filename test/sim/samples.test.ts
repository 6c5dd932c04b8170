// What the preview and `muster sim` take for granted of every built-in simulation.
import { describe, expect, test } from "vitest";
import { findRecord } from "../../core/compile/records.ts";
import { dependenciesOf } from "../../core/compile/uses.ts";
import { recordMarks } from "../../renderer/preview/run/marks.ts";
import { createSimulation, hashState } from "../../sim/index.ts";
import { CONTENT, SAMPLE } from "./sample.ts";

const TICKS = 150;
const LOOK_EVERY = 75;

function cutToWhatItReaches(id: string) {
	const reached = dependenciesOf(SAMPLE, findRecord(SAMPLE, { collection: "scenarios", id }));
	const isReached = (name) => (record) =>
		reached.some((each) => each.collection === name && each.id === record.id);
	return Object.fromEntries(
		Object.entries(CONTENT).map(([name, records]) => [name, records.filter(isReached(name))]),
	);
}

/** Plays the opening, now and then asking all that the preview can of the latest to decide. */
function watched(simulation) {
	const state = simulation.start(1);
	const recent = [];
	const shown = [];
	while (state.tick < TICKS && !simulation.isOver(state)) {
		simulation.step(state, undefined, (decision) => recent.unshift(decision));
		shown.push(simulation.milestones(state));
		if (state.tick % LOOK_EVERY !== 1) continue;
		const selected = recent[0]?.subject ?? "player";
		const own = recent.filter(({ subject }) => subject === selected);
		shown.push(
			recordMarks((pen) => simulation.draw(state, pen, { selected })),
			simulation.inspect(state, selected, own),
			simulation.commands(state, selected),
			simulation.metrics(state),
			recent.slice(0, 20).map(simulation.explain),
		);
	}
	return { hash: hashState(state), shown: JSON.stringify(shown) };
}

function hashAfter(simulation, ticks: number, controlsAt = (_tick: number) => undefined) {
	const state = simulation.start(1);
	while (state.tick < ticks && !simulation.isOver(state))
		simulation.step(state, controlsAt(state.tick));
	return hashState(state);
}

describe.each(["lane", "arena", "pitch", "adventures"])("every %s scenario", (kind) => {
	test("needs only the records that it refers to, and plays the same watched or not", () => {
		for (const scenario of CONTENT.scenarios.filter((each) => each.kind === kind)) {
			const whole = watched(createSimulation(CONTENT, scenario));
			const cut = () => createSimulation(cutToWhatItReaches(scenario.id), scenario);
			expect(watched(cut()), scenario.id).toEqual(whole);
			expect(hashAfter(cut(), TICKS), scenario.id).toBe(whole.hash);
		}
	});
});

const STALE_COMMANDS = [
	...["", ":", "::", "constructor", "__proto__", "toString:a"],
	...["attack:", "attack:nobody", "attack:a:b", "collect:nobody", "threshold:", "threshold:nobody"],
	...["pass-control:0", "pass-control:1.5", "pass-control:99", "pass-control:x", "switch-attack:"],
	...["switch-formation:gone", "embark:mole", "embark:mole:gone", "hurry:gone", "claim:a:b"],
];
const NONSENSE = [
	...STALE_COMMANDS.map((command) => ({ command, value: 50 })),
	{ command: "threshold:blue-hunter-1" },
	{ command: "threshold:blue-hunter-1", value: Number.NaN },
	{ value: 1e9 },
	{ steerTo: { x: Number.NaN, y: 0 } },
	{ steerTo: { x: 0, y: Infinity } },
];

test.each(["steer-a-champion", "second-thoughts", "pitch-match", "adventures-by-hand"])(
	"in %s, stale and malformed controls do nothing",
	(id) => {
		// A command takes the place of one that was recorded for the same tick.
		const scenario = { ...CONTENT.scenarios.find((each) => each.id === id), recording: undefined };
		const simulation = createSimulation(CONTENT, scenario);
		const given = (others) => (tick) => (tick === 0 ? { command: "log-in" } : others[tick - 1]);
		const ticks = NONSENSE.length + 10;
		expect(hashAfter(simulation, ticks, given(NONSENSE))).toBe(
			hashAfter(simulation, ticks, given([])),
		);
	},
);
