import { createSimulation } from "../../sim/scenarios.ts";
import type { Simulation } from "../../sim/shared/simulation.ts";
import { succeed } from "../result.ts";
import { refuseToRun } from "../runs/outcome.ts";
import type { RunPlan, ScriptPlan } from "../runs/plan.ts";
import type { Player } from "../runs/player.ts";
import type { Watcher } from "./call.ts";
import { loadSimulation } from "./guard-simulation.ts";
import { ScriptLoader } from "./loader.ts";

/**
 * Each run loads the scripts afresh, on content that is frozen. So whatever a script does, no run
 * can leave anything for the next, and it can't matter which thread played which.
 */
export function scriptedPlayer(plan: RunPlan, scripts: ScriptPlan, watcher?: Watcher): Player {
	const loader = new ScriptLoader(scripts.texts, watcher);
	freeze(plan.content);
	freeze(plan.scenario);
	return (work) => {
		let moment = "before the run began";
		try {
			loader.unload();
			const simulation = scriptedSimulation(loader, plan, scripts);
			let ofSeed = "";
			return succeed(
				work({
					...simulation,
					start(seed) {
						ofSeed = `on seed ${seed}`;
						moment = `${ofSeed}, at the start`;
						return simulation.start(seed);
					},
					step(state, controls, trace) {
						moment = `${ofSeed}, at tick ${state.tick}`;
						loader.announce();
						simulation.step(state, controls, trace);
					},
				}),
			);
		} catch (error) {
			return refuseToRun(`A script failed ${moment}.`, [loader.problemOf(error)]);
		}
	};
}

/** It throws, and so may its members: give the error to `loader.problemOf`. */
export function scriptedSimulation(
	loader: ScriptLoader,
	{ content, scenario }: RunPlan,
	{ simulation }: ScriptPlan,
): Simulation {
	const simulations =
		simulation === undefined ? {} : { [scenario.kind]: loadSimulation(loader, simulation) };
	return createSimulation(content, scenario, { simulations });
}

function freeze(value: unknown): void {
	if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
	for (const inner of Object.values(Object.freeze(value))) freeze(inner);
}
