import type { Content } from "../../../sim/generated/content.ts";
import { createSimulation } from "../../../sim/scenarios.ts";
import type { Focus } from "../../../sim/shared/pen.ts";
import { toTicks } from "../../../sim/shared/ticks.ts";
import { type Frame, frameOf } from "./frame.ts";
import { type Input, Replay } from "./replay.ts";

/** A long replay answers this often, so that a newer edit can take its place. */
const SLICE_MILLISECONDS = 80;

export interface Setup {
	readonly content: Content;
	readonly scenario: string;
	readonly seed: number;
}

export interface FrameRequest {
	readonly seconds: number;
	readonly focus?: Focus;
	/** Sent only when the run must start again. Controls given so far are replayed, unless forgotten. */
	readonly restart?: (Setup & { readonly forgetInputs: boolean }) | undefined;
	readonly input?: Input | undefined;
}

/** Resolves to undefined while it is still on its way to that moment: ask again. */
export type Runner = (request: FrameRequest) => Promise<Frame | undefined>;

/** The worker's side of the preview. */
export function createRunner(): Runner {
	let replay: Replay | undefined;
	let inputs: readonly Input[] = [];

	return async ({ seconds, focus = {}, restart, input }) => {
		const deadline = performance.now() + SLICE_MILLISECONDS;
		if (restart) {
			inputs = restart.forgetInputs ? [] : (replay?.inputs ?? inputs);
			// If this start fails, the run before it must not be taken for it.
			replay = undefined;
			replay = start(restart, inputs);
		}
		if (!replay) throw new Error("There is no run to show.");
		if (input) replay.give(input);
		const tick = toTicks(seconds, replay.simulation.tickSeconds);
		const arrived = replay.seek(tick, () => performance.now() > deadline);
		return arrived ? frameOf(replay, focus) : undefined;
	};
}

function start({ content, scenario: id, seed }: Setup, inputs: readonly Input[]): Replay {
	const scenario = content.scenarios?.find((candidate) => candidate.id === id);
	if (!scenario) throw new Error(`No scenario called '${id}'.`);
	return new Replay(createSimulation(content, scenario), seed, inputs);
}
