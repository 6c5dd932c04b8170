import { createSimulation } from "../../sim/scenarios.ts";
import type { Simulation } from "../../sim/shared/simulation.ts";
import type { RunPlan, ScriptPlan } from "../runs/plan.ts";
import { RunFailure } from "../runs/run-failure.ts";
import { failedAt, type Moment, type Watcher } from "./call.ts";
import { freeze } from "./freeze.ts";
import { loadModules, moduleProblemOf } from "./load-modules.ts";
import { loadSimulation } from "./load-simulation.ts";
import { ScriptLoader } from "./loader.ts";
import type { Translate } from "./script.ts";

/**
 * Each run loads the scripts afresh, on content that is frozen. So short of writing to a global, no
 * run can leave anything for the next, and it can't matter which thread played which.
 */
export class ScriptedRuns {
	readonly #plan: RunPlan;
	readonly #scripts: ScriptPlan;
	readonly #loader: ScriptLoader;
	#reached: Moment = {};

	constructor(plan: RunPlan, scripts: ScriptPlan, translate: Translate, watcher?: Watcher) {
		this.#plan = plan;
		this.#scripts = scripts;
		this.#loader = new ScriptLoader(scripts.texts, translate, (call) =>
			watcher?.(call, this.#reached),
		);
		freeze(plan.content);
		freeze(plan.scenario);
	}

	/** For one run. This and each of its members throw a `RunFailure` if a script fails. */
	simulation(): Simulation {
		const { content, scenario } = this.#plan;
		const { simulation, modules } = this.#scripts;
		const loader = this.#loader;
		loader.unload();
		return this.#at({}, () =>
			this.#followed(
				createSimulation(content, scenario, {
					modules: loadModules(loader, modules),
					simulations: simulation ? { [scenario.kind]: loadSimulation(loader, simulation) } : {},
				}),
			),
		);
	}

	/** Throws the error on if no script can have caused it. */
	failureOf(error: unknown): RunFailure {
		if (error instanceof RunFailure) return error;
		const problem =
			moduleProblemOf(error, this.#loader, this.#scripts) ?? this.#loader.problemOf(error);
		return new RunFailure(failedAt(this.#reached), problem);
	}

	/** The same simulation, noting how far it has got. */
	#followed(simulation: Simulation): Simulation {
		const { inspect, milestones, commands } = simulation;
		let seed: number | undefined;
		const noted =
			<State extends { tick: number }, Rest extends unknown[], Value>(
				member: (state: State, ...rest: Rest) => Value,
			) =>
			(state: State, ...rest: Rest) =>
				this.#at({ seed, tick: state.tick }, () => member.call(simulation, state, ...rest));
		return {
			...simulation,
			start: (given) => {
				seed = given;
				return this.#at({ seed }, () => simulation.start(given));
			},
			step: noted(simulation.step),
			isOver: noted(simulation.isOver),
			metrics: noted(simulation.metrics),
			draw: noted(simulation.draw),
			explain: noted(simulation.explain),
			inspect: inspect && noted(inspect),
			milestones: milestones && noted(milestones),
			commands: commands && noted(commands),
		};
	}

	#at<Value>(moment: Moment, work: () => Value): Value {
		this.#reached = moment;
		this.#loader.beat();
		try {
			return work();
		} catch (error) {
			throw this.failureOf(error);
		}
	}
}
