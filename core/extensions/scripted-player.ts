import { createSimulation } from "../../sim/scenarios.ts";
import type { Simulation } from "../../sim/shared/simulation.ts";
import { succeed } from "../result.ts";
import { refuseToRun } from "../runs/outcome.ts";
import type { RunPlan, ScriptPlan } from "../runs/plan.ts";
import type { Player } from "../runs/player.ts";
import type { Watcher } from "./call.ts";
import { freeze } from "./freeze.ts";
import { loadModules, moduleProblemOf } from "./load-modules.ts";
import { loadSimulation } from "./load-simulation.ts";
import { ScriptLoader } from "./loader.ts";

/**
 * Each run loads the scripts afresh, on content that is frozen. So short of writing to a global, no
 * run can leave anything for the next, and it can't matter which thread played which.
 */
export function scriptedPlayer(plan: RunPlan, scripts: ScriptPlan, watcher?: Watcher): Player {
	const loader = new ScriptLoader(scripts.texts, watcher);
	freeze(plan.content);
	freeze(plan.scenario);
	return (work) => {
		const reached: Moment = {};
		try {
			loader.unload();
			return succeed(work(followed(scriptedSimulation(loader, plan, scripts), loader, reached)));
		} catch (error) {
			const problem = moduleProblemOf(error, loader, scripts) ?? loader.problemOf(error);
			return refuseToRun(`A script failed ${inWords(reached)}.`, [problem]);
		}
	};
}

function scriptedSimulation(
	loader: ScriptLoader,
	{ content, scenario }: RunPlan,
	{ simulation, modules }: ScriptPlan,
): Simulation {
	return createSimulation(content, scenario, {
		modules: loadModules(loader, modules),
		simulations: simulation ? { [scenario.kind]: loadSimulation(loader, simulation) } : {},
	});
}

interface Moment {
	seed?: number;
	tick?: number;
}

/** The same simulation, noting in `reached` how far it has got. */
function followed(simulation: Simulation, loader: ScriptLoader, reached: Moment): Simulation {
	return {
		...simulation,
		start(seed) {
			reached.seed = seed;
			return simulation.start(seed);
		},
		step(state, controls, trace) {
			reached.tick = state.tick;
			loader.beat();
			simulation.step(state, controls, trace);
		},
	};
}

function inWords({ seed, tick }: Moment): string {
	if (seed === undefined) return "before the run began";
	return `on seed ${seed}, at ${tick === undefined ? "the start" : `tick ${tick}`}`;
}
