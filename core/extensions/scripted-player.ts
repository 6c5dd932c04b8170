import { succeed } from "../result.ts";
import { refuseToRun } from "../runs/outcome.ts";
import type { RunPlan, ScriptPlan } from "../runs/plan.ts";
import type { Player } from "../runs/player.ts";
import type { Watcher } from "./call.ts";
import { ScriptedRuns } from "./scripted-runs.ts";
import { translate } from "./translate.ts";

export function scriptedPlayer(plan: RunPlan, scripts: ScriptPlan, watcher?: Watcher): Player {
	const runs = new ScriptedRuns(plan, scripts, translate, watcher);
	return (work) => {
		try {
			return succeed(work(runs.simulation()));
		} catch (error) {
			const { message, problem } = runs.failureOf(error);
			return refuseToRun(message, problem && [problem]);
		}
	};
}
