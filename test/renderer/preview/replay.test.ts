import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DecisionLog } from "../../../renderer/preview/run/decision-log.ts";
import { frameOf } from "../../../renderer/preview/run/frame.ts";
import { withInput } from "../../../renderer/preview/run/inputs.ts";
import { Replay } from "../../../renderer/preview/run/replay.ts";
import { run } from "../../../sim/shared/run.ts";
import { simulationOf } from "../../sim/pitch/sample.ts";

const pitch = simulationOf("end-to-end");

function frameAt(tick, replay = new Replay(pitch, 1)) {
	replay.seek(tick);
	return frameOf(replay, {});
}

test.each(["end-to-end", "first-wave"])("%s ends where a headless run of it does", (id) => {
	const simulation = simulationOf(id);
	const { ticks, hash, metrics } = run(simulation, 7);
	expect(frameAt(1e9, new Replay(simulation, 7))).toMatchObject({
		tick: ticks,
		lastTick: ticks,
		hash,
		metrics,
	});
});

test("a moment is the same however it was reached, controls and decisions included", () => {
	const tick = fc.nat(900);
	const controls = fc.constantFrom(
		undefined,
		{ command: "turnover" },
		{ steerTo: { x: 20, y: 5 } },
	);
	fc.assert(
		fc.property(fc.array(fc.tuple(tick, controls), { maxLength: 6 }), tick, (history, last) => {
			const replay = new Replay(pitch, 1);
			let byTick = new Map();
			for (const [at, given] of history) {
				if (given) byTick = new Map([...byTick, [at, given]]);
				else replay.seek(at, undefined, at % 2 === 1);
				replay.follow(byTick);
			}
			const direct = new Replay(pitch, 1);
			direct.follow(byTick);
			expect(frameAt(last, replay)).toEqual(frameAt(last, direct));
		}),
		{ numRuns: 20 },
	);
});

test("going back replays from a checkpoint, not from the start", () => {
	let steps = 0;
	const step = (...all) => {
		steps++;
		pitch.step(...all);
	};
	const replay = new Replay({ ...pitch, step }, 1);
	replay.seek(2000);
	steps = 0;
	replay.seek(1234);
	replay.seek(1905);
	expect(steps).toBe(34 + 5);

	replay.seek(2300, undefined, true);
	steps = 0;
	replay.seek(2210);
	replay.seek(2120);
	expect(steps).toBe(210 + 20);
});

test("a control given in the past drops those that came after it", () => {
	const given = [1, 5, 3].map((atSeconds) => ({ atSeconds, command: "turnover" }));
	expect(given.reduce(withInput, []).map(({ atSeconds }) => atSeconds)).toEqual([1, 3]);
});

test("a seek that has to yield carries on from where it stopped", () => {
	const replay = new Replay(pitch, 1);
	expect([1, 2, 3].map(() => replay.seek(3, () => true))).toEqual([false, false, true]);
});

describe("the decision log", () => {
	function logOf(...decisions) {
		const log = new DecisionLog(0.05);
		for (const [tick, facts] of decisions) log.add({ tick, rule: "chase", subject: "cat", facts });
		return (tick = 100) =>
			log.recent(tick).map(({ firstTick, latest }) => [firstTick, latest.tick]);
	}

	test("folds a decision that goes on, though its numbers drift", () => {
		expect(logOf([0, { gap: 3 }], [5, { gap: 2 }], [15, { gap: 1 }])()).toEqual([[0, 15]]);
	});

	test("lists it anew after a pause, or about someone else, newest first", () => {
		const recent = logOf([0, { target: "a" }], [1, { target: "b" }], [12, { target: "b" }]);
		expect(recent()).toEqual([
			[12, 12],
			[1, 1],
			[0, 0],
		]);
	});

	test("keeps a decision about someone apart from the next about nobody", () => {
		expect(logOf([0, { target: "a" }], [0, { target: null }])()).toHaveLength(2);
	});

	test("folds each of several that are made together, but not one that is come back to", () => {
		const [a, b] = [{ target: "a" }, { target: "b" }];
		expect(logOf([0, a], [0, b], [5, a], [5, b], [6, b], [7, a])()).toEqual([
			[7, 7],
			[0, 5],
			[0, 6],
		]);
	});

	test("forgets what ended over 30 seconds ago", () => {
		const recent = logOf([0, {}]);
		expect([recent(600).length, recent(601).length]).toEqual([1, 0]);
	});
});
