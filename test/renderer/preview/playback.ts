import { vi } from "vitest";
import { gameContent } from "../../../core/compile/game-content.ts";
import { Playback } from "../../../renderer/preview/playback.ts";
import { createGhostRunner } from "../../../renderer/preview/run/ghost-runner.ts";
import { createRunner } from "../../../renderer/preview/run/runner.ts";
import { hashState } from "../../../sim/shared/hash.ts";
import { watch } from "../../sim/pitch/sample.ts";
import { SAMPLE, sampleWith } from "../../sim/sample.ts";

export const SCENARIO = "grid-in-attack";
export const saved = gameContent(SAMPLE);
export const heavier = sampleWith({ "footballers/all-rounder.json": (it) => (it.mass = 200) });
export const hashAt = (tick, options) => hashState(watch(SCENARIO, options).states[tick]);

export function planOf(content, id = SCENARIO) {
	return { content, scenario: content.scenarios.find((each) => each.id === id) };
}

export const plansOf = (content, id) => ({ now: planOf(content, id) });

/** A playback of the saved content, whose workers are spied on and never yield. */
export async function opened({ isDragging, ...others } = {}) {
	const runners = {
		shown: vi.fn(createRunner(Infinity)),
		ghost: vi.fn(createGhostRunner(Infinity)),
		ahead: () => new Promise(() => {}),
		...others,
	};
	const playback = new Playback(runners, isDragging);
	/** Does something, and gives the state once the workers have caught up. */
	const once = async (act) => {
		act();
		await playback.settled();
		return playback.store.getState();
	};
	await once(() => playback.show(plansOf(saved)));
	return { playback, once, runners, runner: runners.shown };
}
