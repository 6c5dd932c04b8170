import type { Problem } from "../../core/problem.ts";
import type { ScenarioView } from "../compiler/views.ts";

interface Situation {
	readonly scenarios: readonly ScenarioView[];
	/** The ids of those that use the open record, if one is open. */
	readonly usingRecord: readonly string[] | undefined;
	/** The one that was playing, or that the designer has just chosen. */
	readonly last: ScenarioView | undefined;
	readonly projectErrors: readonly Problem[];
}

export interface Offer {
	readonly choices: readonly ScenarioView[];
	readonly chosen: ScenarioView | undefined;
}

/** Which scenarios the preview offers, and which it plays: the same as before, wherever that makes sense. */
export function offerScenarios({ scenarios, usingRecord, last, projectErrors }: Situation): Offer {
	const called = (id: string | undefined) => scenarios.find((scenario) => scenario.id === id);
	const choices = usingRecord?.flatMap((id) => called(id) ?? []) ?? scenarios;
	const kept = choices.find(({ id }) => id === last?.id);
	if (kept) return { choices, chosen: kept };

	// A half-typed edit can cut the link from the record to its scenario, or hide the scenario itself.
	const broken = last && (called(last.id) ?? { ...last, errors: projectErrors });
	const hasMovedOn = usingRecord !== undefined && choices.length > 0;
	if (!broken?.errors.length || hasMovedOn) return { choices, chosen: choices[0] };
	return { choices: [broken, ...choices], chosen: broken };
}
