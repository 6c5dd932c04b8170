import { gameContent } from "../core/compile/game-content.ts";
import { openProject } from "../host/open-project.ts";
import { type Content, createSimulation, type Simulation } from "../sim/index.ts";

export function sampleContent(): Content {
	const sample = openProject("content");
	if (!sample.ok) throw new Error(sample.message);
	return gameContent(sample.value.compilation);
}

export function sampleSimulation(id: string, content = sampleContent()): Simulation {
	const scenario = content.scenarios?.find((each) => each.id === id);
	if (!scenario) throw new Error(`The sample has no scenario called '${id}'.`);
	return createSimulation(content, scenario);
}
