import { createSimulation } from "../../sim/scenarios.ts";
import type { Simulation } from "../../sim/shared/simulation.ts";
import { succeed } from "../result.ts";
import type { RunOutcome } from "./outcome.ts";
import type { RunPlan } from "./plan.ts";

/** Lends a plan's simulation to `work`, for one run. */
export type Player = <Value>(work: (simulation: Simulation) => Value) => RunOutcome<Value>;

export function builtInPlayer({ content, scenario }: RunPlan): Player {
	const simulation = createSimulation(content, scenario);
	return (work) => succeed(work(simulation));
}
