import { expect, test } from "vitest";
import { gameContent } from "../../../core/compile/game-content.ts";
import { heavier, opened, planOf, saved } from "./playback.ts";

const savedPlan = planOf(saved);
const heavierContent = gameContent(heavier);
const edit = () => ({ now: planOf(heavierContent), saved: savedPlan });

test("it is the saved content's run, on the same seed and inputs, at the same moment", async () => {
	const { playback, once } = await opened();
	playback.setSeed(5);
	await once(() => playback.steer({ x: 0, y: 15 }));
	const before = await once(() => playback.pauseAt(3));
	expect(before.ghost).toBeUndefined();

	const edited = await once(() => playback.show(edit()));
	expect(edited.frame.marks).not.toEqual(before.frame.marks);
	expect(edited).toMatchObject({ ghost: before.frame.marks, savedMetrics: before.frame.metrics });
	expect(await once(() => playback.showGhost(false))).toMatchObject({
		ghost: undefined,
		savedMetrics: before.frame.metrics,
	});
	const afterSaving = await once(() => playback.show({ now: edited.plans.now }));
	expect(afterSaving.savedMetrics).toBeUndefined();
});

test("further edits ask nothing of it", async () => {
	const { playback, once, runners } = await opened();
	await once(() => playback.pauseAt(3));
	const { ghost } = await once(() => playback.show(edit()));
	runners.ghost.mockClear();
	expect((await once(() => playback.show(edit()))).ghost).toBe(ghost);
	expect(runners.ghost).not.toHaveBeenCalled();
});

test("it waits for a slower edited run, so that the two move as one", async () => {
	const { playback, once, runner } = await opened();
	const { ghost } = await once(() => playback.show(edit()));
	const real = runner.getMockImplementation();
	let meanwhile: unknown;
	runner.mockImplementationOnce(async (request) => {
		await new Promise((resolve) => setTimeout(resolve));
		meanwhile = playback.store.getState().ghost;
		return real(request);
	});
	expect((await once(() => playback.advance(1))).ghost).not.toEqual(ghost);
	expect(meanwhile).toBe(ghost);
});

test("the edited run never waits for it", async () => {
	const { playback } = await opened({ ghost: () => new Promise(() => {}) });
	playback.show(edit());
	playback.advance(1);
	await expect.poll(() => playback.store.getState().frame.tick).toBe(20);
});

test("one that fails is dropped, and not tried again, while the edited run plays on", async () => {
	const { playback, once, runners } = await opened();
	await once(() => playback.show({ ...edit(), saved: planOf({ ...saved, teams: [] }) }));
	expect(await once(() => playback.advance(1))).toMatchObject({
		ghost: undefined,
		failure: undefined,
		frame: { tick: 20 },
	});
	expect(runners.ghost).toHaveBeenCalledTimes(1);
});

test("it goes at once with its seed or its saved content, however busy its worker is", async () => {
	const changes = [(it) => it.setSeed(2), (it) => it.show({ now: it.store.getState().plans.now })];
	for (const change of changes) {
		const { playback, once, runners } = await opened();
		expect((await once(() => playback.show(edit()))).ghost).toBeDefined();
		runners.ghost.mockReturnValue(new Promise(() => {}));
		playback.advance(1);
		await expect.poll(() => playback.store.getState().frame.tick).toBe(20);
		change(playback);
		expect(playback.store.getState()).toMatchObject({ ghost: undefined, savedMetrics: undefined });
	}
});

test("an answer for the seed before is never shown", async () => {
	const { playback, once, runners } = await opened();
	await once(() => playback.pauseAt(3));
	const real = runners.ghost.getMockImplementation();
	runners.ghost.mockImplementationOnce(async (request) => {
		playback.setSeed(2);
		await new Promise((resolve) => setTimeout(resolve));
		return real(request);
	});
	const shown = new Set();
	playback.store.subscribe(({ ghost }) => ghost && shown.add(ghost));
	const { ghost } = await once(() => playback.show(edit()));
	expect([...shown]).toEqual([ghost]);
});
