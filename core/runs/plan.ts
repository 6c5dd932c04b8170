import type { Content, Scenario } from "../../sim/generated/content.ts";
import type { Compilation } from "../compile/compilation.ts";
import { gameContent, playableRecords } from "../compile/game-content.ts";
import { errorsStopping } from "../compile/uses.ts";
import { addressOf } from "../project/address.ts";
import { succeed } from "../result.ts";
import { counted } from "../schema/words.ts";
import { closestName, didYouMean } from "../suggest.ts";
import { type RunOutcome, refuseToRun } from "./outcome.ts";

export const SCENARIOS = "scenarios";

/** All that a run needs but its seed, as plain data that can be sent to a thread. */
export interface RunPlan {
	readonly content: Content;
	readonly scenario: Scenario;
}

/** Refuses a scenario that has an error, or reaches one. Drafts may be played. */
export function planRun(compilation: Compilation, id: string): RunOutcome<RunPlan> {
	const records = compilation.collections.get(SCENARIOS)?.records;
	const record = records?.get(id);
	if (!record) {
		const meant = closestName(id, records?.keys() ?? []);
		return refuseToRun(`No scenario called '${id}'.${didYouMean(meant)}`);
	}
	const address = addressOf(record);
	if (record.abstract) return refuseToRun(`${address} is abstract: name a record that extends it.`);
	const errors = errorsStopping(compilation, record);
	if (errors.length > 0) {
		return refuseToRun(`${address} can't be used: ${counted(errors.length, "error")}.`, errors);
	}
	const content = gameContent(compilation, { drafts: true });
	const isPlayable = playableRecords(compilation, true).get(SCENARIOS)?.get(id)?.record === record;
	const scenario = isPlayable && content.scenarios?.find((each) => each.id === id);
	if (!scenario) return refuseToRun(`${address} is not a muster:scenario.`);
	return succeed({ content, scenario });
}
