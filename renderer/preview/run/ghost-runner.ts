import type { Focus } from "../../../sim/shared/pen.ts";
import type { Metrics } from "../../../sim/shared/simulation.ts";
import { toTicks } from "../../../sim/shared/ticks.ts";
import type { CourseUpdate } from "./course.ts";
import { type Mark, recordMarks } from "./marks.ts";
import { keepReplay } from "./replay-keeper.ts";
import { SLICE_MILLISECONDS, startSlice, WINDING_SLICES } from "./slice.ts";

export interface GhostRequest {
	readonly course: CourseUpdate;
	readonly seconds: number;
	/** Undefined if only the metrics are wanted. */
	readonly focus: Focus | undefined;
}

export interface GhostFrame {
	readonly marks: readonly Mark[] | undefined;
	readonly metrics: Metrics;
}

/** Resolves to undefined while it is still winding: ask again. */
export type GhostRunner = (request: GhostRequest) => Promise<GhostFrame | undefined>;

/** The worker's side of the run under the saved content. */
export function createGhostRunner(sliceMilliseconds = SLICE_MILLISECONDS): GhostRunner {
	const replayOf = keepReplay({ isTraced: false });
	return async ({ course, seconds, focus }) => {
		const isWindingOver = startSlice(sliceMilliseconds * WINDING_SLICES);
		const replay = replayOf(course);
		if (!replay.seek(toTicks(seconds, replay.simulation.tickSeconds), isWindingOver))
			return undefined;
		const { simulation, state } = replay;
		return {
			marks: focus && recordMarks((pen) => simulation.draw(state, pen, focus)),
			metrics: simulation.metrics(state),
		};
	};
}
