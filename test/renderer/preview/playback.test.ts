import { expect, test, vi } from "vitest";
import { gameContent } from "../../../core/compile/game-content.ts";
import { Playback } from "../../../renderer/preview/playback.ts";
import { createGhostRunner } from "../../../renderer/preview/run/ghost-runner.ts";
import { createRunner } from "../../../renderer/preview/run/runner.ts";
import { formatClock, metricLabel } from "../../../renderer/preview/wording.ts";
import { hashState } from "../../../sim/shared/hash.ts";
import { SAMPLE, sampleWith, watch } from "../../sim/pitch/sample.ts";

const SCENARIO = "grid-in-attack";
function plansOf(content, id = SCENARIO) {
	return { now: { content, scenario: content.scenarios.find((each) => each.id === id) } };
}
const saved = gameContent(SAMPLE);
const heavier = sampleWith({ "footballers/all-rounder.json": (it) => (it.mass = 200) });
const hashAt = (tick, options) => hashState(watch(SCENARIO, options).states[tick]);

async function opened(runner = vi.fn(createRunner(Infinity))) {
	const playback = new Playback({
		shown: runner,
		ghost: createGhostRunner(Infinity),
		ahead: () => new Promise(() => {}),
	});
	/** Does something, and gives the state once the worker has caught up. */
	const after = async (act) => {
		act();
		await playback.settled();
		return playback.store.getState();
	};
	await after(() => playback.show(plansOf(saved)));
	return { playback, after, runner };
}

test("it opens playing, and keeps pace with the clock at the chosen speed", async () => {
	const { playback, after } = await opened();
	expect((await after(() => playback.advance(1))).frame.tick).toBe(20);
	playback.setSpeed(4);
	expect((await after(() => playback.advance(1))).frame.tick).toBe(100);
	playback.pause();
	expect((await after(() => playback.advance(1))).frame.tick).toBe(100);
});

test("it stops at the end, and plays again from the start", async () => {
	const { playback, after } = await opened();
	expect(await after(() => playback.advance(99))).toMatchObject({
		playing: false,
		frame: { tick: 320 },
	});
	expect((await after(() => playback.step(-1))).frame.tick).toBe(319);
	await after(() => playback.step(5));
	expect(await after(() => playback.togglePlay())).toMatchObject({
		playing: true,
		frame: { tick: 0 },
	});
});

test("steps add up, even faster than the worker answers, and stop at the start", async () => {
	const { playback, after } = await opened();
	const step = (...all) => after(() => all.map((ticks) => playback.step(ticks)));
	expect((await step(1, 1, 1)).frame.tick).toBe(3);
	expect((await step(-1, -1, -1)).frame.tick).toBe(0);
	expect((await step(-1, 1)).frame.tick).toBe(1);
});

test("an edit replays to the same moment, with the same seed and controls", async () => {
	const { playback, after } = await opened();
	const steerTo = { x: 0, y: 15 };
	playback.setSeed(5);
	await after(() => playback.advance(1));
	await after(() => playback.steer(steerTo));
	await after(() => playback.advance(2));
	const { frame } = await after(() => playback.show(plansOf(gameContent(heavier))));
	expect(frame.hash).toBe(
		hashAt(60, { compilation: heavier, seed: 5, controls: { 20: { steerTo } } }),
	);

	const forgotten = await after(() => playback.forgetInputs());
	expect(forgotten.frame.hash).toBe(hashAt(60, { compilation: heavier, seed: 5 }));
});

test("the moment stays the same in seconds when an edit changes the tick", async () => {
	const { playback, after } = await opened();
	await after(() => playback.advance(3));
	const coarser = sampleWith({ "pitches/park.json": (it) => (it.tickSeconds = 0.1) });
	expect((await after(() => playback.show(plansOf(gameContent(coarser))))).frame.tick).toBe(30);
});

test("commands given while paused each take a tick of their own", async () => {
	const { playback, after } = await opened();
	playback.pause();
	const { frame, playing } = await after(() => {
		playback.command("turnover");
		playback.command("pass-control");
	});
	expect(playing).toBe(false);
	expect(frame.hash).toBe(
		hashAt(2, { controls: [{ command: "turnover" }, { command: "pass-control" }] }),
	);
});

test("of many edits made at once, only the last is replayed", async () => {
	const { playback, after, runner } = await opened();
	const last = gameContent(heavier);
	runner.mockClear();
	await after(() => [{ ...saved }, { ...saved }, last].map((it) => playback.show(plansOf(it))));
	expect(runner.mock.calls.map(([{ course }]) => course.start.plan.content === last)).toEqual([
		true,
	]);
});

test("another scenario starts from the top, without the controls given to the last", async () => {
	const { playback, after } = await opened();
	await after(() => playback.command("turnover"));
	playback.pause();
	expect(await after(() => playback.show(plansOf(saved, "making-room")))).toMatchObject({
		playing: true,
		frame: { tick: 0 },
		inputs: [],
	});
});

test("the clock waits while a long replay catches up", async () => {
	const { playback, after, runner } = await opened();
	const real = runner.getMockImplementation();
	runner.mockResolvedValueOnce(undefined).mockImplementationOnce((request) => {
		playback.advance(5);
		return real(request);
	});
	expect(await after(() => playback.advance(1))).toMatchObject({
		catchingUp: false,
		frame: { tick: 20 },
	});
});

test("a simulation that throws leaves the last frame and the controls, and the next edit carries on", async () => {
	const { playback, after } = await opened();
	const { frame } = await after(() => playback.command("turnover"));
	const failed = await after(() => playback.show(plansOf({ ...saved, teams: [] })));
	expect(failed).toMatchObject({ failure: { message: "No team called 'rovers'." }, frame });
	expect(await after(() => playback.show(plansOf(saved)))).toMatchObject({
		failure: undefined,
		frame,
	});
});

test("times and metrics read as a designer would write them", () => {
	expect(formatClock(2 * 86_400 + 14 * 3600 + 300, 300)).toBe("Day 3, 14:05");
	expect([0, 0.15 + 0.15, 59.99, 65.25].map((seconds) => formatClock(seconds, 0.05))).toEqual([
		"0:00.0",
		"0:00.3",
		"0:59.9",
		"1:05.2",
	]);
	expect(metricLabel("blueMetresRun")).toBe("Blue metres run");
});
