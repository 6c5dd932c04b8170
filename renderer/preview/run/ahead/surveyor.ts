import type { CourseUpdate } from "../course.ts";
import type { Input } from "../inputs.ts";
import { keepReplay } from "../replay-keeper.ts";
import { SURVEY_SLICE_MILLISECONDS, startSlice } from "../slice.ts";
import type { Outlook } from "./outlook.ts";
import { PartingSearch } from "./parting.ts";
import { Survey } from "./survey.ts";

/** A survey goes back only to look at where two runs part. */
const CHECKPOINTS = 40;

export interface SurveyRequest {
	readonly now: CourseUpdate;
	readonly saved: CourseUpdate | undefined;
	/** Tell what is known so far, even if there is more to play. */
	readonly wantsProgress: boolean;
}

/** Resolves to undefined while it has nothing to tell: ask again. */
export type Surveyor = (request: SurveyRequest) => Promise<Outlook | undefined>;

/** The worker's side of playing ahead. The saved run's survey is kept from edit to edit. */
export function createSurveyor(sliceMilliseconds = SURVEY_SLICE_MILLISECONDS): Surveyor {
	const [surveyOfNow, surveyOfSaved] = [keepSurvey(), keepSurvey()];
	let search: PartingSearch | undefined;

	return async (request) => {
		const isSliceOver = startSlice(sliceMilliseconds);
		const now = surveyOfNow(request.now);
		const saved = request.saved && surveyOfSaved(request.saved);
		if (search?.now !== now || search.saved !== saved) {
			search = saved && new PartingSearch(now, saved);
		}
		do furthestBehind(now, saved)?.playStretch();
		while (furthestBehind(now, saved) && !isSliceOver());
		search?.catchUp();

		const isComplete = !furthestBehind(now, saved);
		if (!isComplete && !request.wantsProgress) return undefined;
		return { now: now.summary(), saved: saved?.summary(), parting: search?.found, isComplete };
	};
}

function keepSurvey(): (update: CourseUpdate) => Survey {
	const replayOf = keepReplay({ mostCheckpoints: CHECKPOINTS });
	let survey: Survey | undefined;
	let recorded: readonly Input[] = [];
	return (update) => {
		const replay = replayOf(update);
		const { start, inputs } = update;
		if (start) recorded = start.plan.scenario.recording?.inputs ?? [];
		if (!survey || start || inputs) survey = new Survey(replay, recorded.concat(inputs ?? []));
		return survey;
	};
}

function furthestBehind(now: Survey, saved: Survey | undefined): Survey | undefined {
	if (saved && !saved.isOver && (now.isOver || saved.seconds < now.seconds)) return saved;
	return now.isOver ? undefined : now;
}
