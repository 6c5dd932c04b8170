import { createAdventuresSimulation } from "./adventures/scenario/simulation.ts";
import type { ArenaModules } from "./arena/api.ts";
import { createArenaSimulation } from "./arena/simulation.ts";
import type { Content, Scenario } from "./generated/content.ts";
import { createLaneSimulation } from "./lane/simulation.ts";
import { createPitchSimulation } from "./pitch/simulation.ts";
import { completed, type OwnSimulation } from "./shared/own-simulation.ts";
import { withRecording } from "./shared/recorded.ts";
import type { Simulation } from "./shared/simulation.ts";

/** A studio's own code, under the names that its `muster.json` gives. */
export interface Extensions<OwnContent = Content, OwnScenario extends OfAKind = OfAKind> {
	/** By slot, then by name. */
	readonly modules?: Partial<ArenaModules>;
	/** By kind. Each is called with what `createArenaSimulation` is, for a scenario of that kind. */
	readonly simulations?: {
		readonly [Each in OwnScenario as Each["kind"]]?: (
			content: OwnContent,
			scenario: Each,
			modules: Partial<ArenaModules>,
		) => OwnSimulation;
	};
}

interface OfAKind {
	readonly kind: string;
}

/** Binds a scenario to the content that it names. Throws if the content lacks one of those records. */
export function createSimulation(
	content: Content,
	scenario: Scenario,
	extensions?: Extensions,
): Simulation;
/** The same, for the types that are exported from a project with kinds or collections of its own. */
export function createSimulation<OwnContent extends object, OwnScenario extends OfAKind>(
	content: OwnContent,
	scenario: OwnScenario,
	extensions: NoInfer<Extensions<OwnContent, OwnScenario>>,
): Simulation;
export function createSimulation(
	content: Content,
	scenario: Scenario,
	{ simulations = {}, modules = {} }: Extensions = {},
): Simulation {
	const { kind } = scenario;
	const createOwn = Object.hasOwn(simulations, kind) ? simulations[kind] : undefined;
	if (createOwn) {
		return withRecording(completed(createOwn(content, scenario, modules)), scenario.recording);
	}
	switch (scenario.kind) {
		case "adventures":
			return createAdventuresSimulation(content, scenario);
		case "lane":
			return createLaneSimulation(content, scenario);
		case "arena":
			return createArenaSimulation(content, scenario, modules);
		case "pitch":
			return createPitchSimulation(content, scenario);
		default:
			throw new Error(`There is no simulation of the kind '${kind}'.`);
	}
}
