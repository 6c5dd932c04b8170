import type { Focus } from "../../../sim/shared/pen.ts";
import { toTicks } from "../../../sim/shared/ticks.ts";
import type { Wording } from "../../../sim/shared/wording.ts";
import type { CourseUpdate } from "./course.ts";
import { type Frame, frameOf } from "./frame.ts";
import type { Replay } from "./replay.ts";
import { keepReplay } from "./replay-keeper.ts";
import { SLICE_MILLISECONDS, startSlice, WINDING_SLICES } from "./slice.ts";

/** Wind to one moment, then play on to another. For a jump they are the same. */
export interface FrameRequest {
	readonly course: CourseUpdate;
	readonly fromSeconds: number;
	readonly toSeconds: number;
	readonly focus: Focus;
	/** Play stops when this rule fires: for `pauseFor`, or else for anyone. */
	readonly pauseOn: string | undefined;
	readonly pauseFor: string | undefined;
}

export interface FrameAnswer {
	/** Short of `toSeconds` if a rule stopped it, or the machine can't keep up. */
	readonly frame: Frame;
	readonly stop: RuleStop | undefined;
}

/** The decision that paused a run. */
export interface RuleStop {
	readonly subject: string;
	readonly sentence: Wording;
}

/** Resolves to undefined while it is still winding: ask again. */
export type Runner = (request: FrameRequest) => Promise<FrameAnswer | undefined>;

/** The worker's side of the run that is shown. */
export function createRunner(sliceMilliseconds = SLICE_MILLISECONDS): Runner {
	const replayOf = keepReplay();
	return async (request) => {
		const isWindingOver = startSlice(sliceMilliseconds * WINDING_SLICES);
		const isSliceOver = startSlice(sliceMilliseconds);
		const replay = replayOf(request.course);
		const from = toTicks(request.fromSeconds, replay.simulation.tickSeconds);
		// In a drag, the next edit comes before anyone can go back.
		const isHurried = request.course.start !== undefined;
		if (!replay.seek(from, isWindingOver, isHurried)) return undefined;
		const stop = playOn(replay, request, isSliceOver);
		return { frame: frameOf(replay, request.focus), stop };
	};
}

function playOn(
	replay: Replay,
	{ toSeconds, pauseOn, pauseFor }: FrameRequest,
	isSliceOver: () => boolean,
): RuleStop | undefined {
	const { simulation } = replay;
	const to = toTicks(toSeconds, simulation.tickSeconds);
	while (replay.state.tick < to && !replay.hasEnded) {
		const fired = replay
			.step()
			.find(({ rule, subject }) => rule === pauseOn && subject === (pauseFor ?? subject));
		if (fired) {
			return { subject: fired.subject, sentence: simulation.explain(fired) };
		}
		if (isSliceOver()) break;
	}
	return undefined;
}
