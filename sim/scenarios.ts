import { createArenaSimulation } from "./arena/simulation.ts";
import type { Content, Scenario } from "./generated/content.ts";
import { createLaneSimulation } from "./lane/simulation.ts";
import { createPitchSimulation } from "./pitch/simulation.ts";
import type { Simulation } from "./shared/simulation.ts";

/** Binds a scenario to the content that it names. Throws if the content lacks one of those records. */
export function createSimulation(content: Content, scenario: Scenario): Simulation {
	switch (scenario.kind) {
		case "lane":
			return createLaneSimulation(content, scenario);
		case "arena":
			return createArenaSimulation(content, scenario);
		case "pitch":
			return createPitchSimulation(content, scenario);
	}
}
