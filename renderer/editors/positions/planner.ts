import type { Content } from "../../../sim/generated/content.ts";
import { createPitchSimulation } from "../../../sim/pitch/simulation.ts";
import type { Plan } from "../../canvas/plan/plan.ts";
import type { Source } from "../../canvas/plan/source.ts";
import { arenaStart, arenaVenue } from "./arena-venue.ts";
import { attempt } from "./attempt.ts";
import { laneVenue } from "./lane-venue.ts";
import { markedPlan } from "./marked-plan.ts";
import { pitchPlan } from "./pitch/pitch-plan.ts";
import type { Ground } from "./venue.ts";

export interface Circumstances {
	/** Of the scenario, as its text has it now. */
	readonly kind: string | undefined;
	readonly id: string;
	readonly content: Content;
	/** Stands in for a scenario that breaks its schema for the moment. */
	readonly savedContent: Content;
	readonly seed: number;
	/** For a kind that is the project's own. */
	readonly ownGround?: Ground | undefined;
}

/** Works out the start of the run once, and then makes a plan of any version of the scenario's text. */
export function plannerFor({
	kind,
	id,
	content,
	savedContent,
	seed,
	ownGround,
}: Circumstances): (scenario: Source) => Plan | undefined {
	const played = [content, savedContent]
		.flatMap(({ scenarios = [] }) => scenarios)
		.find((each) => each.id === id);
	switch (kind) {
		case "lane":
			return (scenario) => markedPlan(scenario, laneVenue(scenario, content));
		case "arena": {
			const start = played?.kind === kind ? arenaStart(content, played, seed) : undefined;
			return (scenario) => markedPlan(scenario, arenaVenue(scenario, content, start));
		}
		case "pitch": {
			const start =
				played?.kind === kind
					? attempt(() => createPitchSimulation(content, played).start(seed))
					: undefined;
			return (scenario) => pitchPlan(scenario, content, start);
		}
		default:
			return (scenario) => markedPlan(scenario, { ground: ownGround });
	}
}
