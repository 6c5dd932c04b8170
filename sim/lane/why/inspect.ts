import type { Inspection } from "../../shared/inspection.ts";
import { enemiesNamed, titleOf } from "../../shared/phrases.ts";
import type { Decision } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { fieldOf } from "../field.ts";
import type { Setup } from "../setup.ts";
import type { LaneState } from "../state.ts";
import { choiceOfTarget } from "./choice.ts";
import { enemiesNearby } from "./enemies.ts";
import { time } from "./facts.ts";
import { firstWaveRules } from "./first-wave-rules.ts";
import { priorityList } from "./priority-list.ts";
import { Sources } from "./sources.ts";
import { abilitiesOf, statsOf } from "./stats.ts";
import { subjectOf } from "./subject.ts";
import { summaryOf } from "./summary.ts";

export function inspect(
	state: LaneState,
	setup: Setup,
	id: string,
	recent: readonly Decision[],
): Inspection | undefined {
	if (!hasJoined(state, id)) return undefined;
	const from = new Sources(setup, id);
	const name = [from.unit(titleOf(id))];
	const field = fieldOf(state, setup);
	const actor = field.actor(id);
	if (actor === undefined) return { name, summary: epitaphOf(id, state, from), sections: [] };
	const subject = subjectOf(actor, field, recent);
	return {
		name,
		summary: summaryOf(subject),
		sections: [
			priorityList(subject),
			enemiesNearby(subject),
			...choiceOfTarget(subject),
			...abilitiesOf(subject),
			...firstWaveRules(subject),
			statsOf(subject),
		],
	};
}

function hasJoined({ joined }: LaneState, id: string): boolean {
	const [, stem = "", number] = /^(.+)-([1-9]\d*)$/s.exec(id) ?? [];
	return Number(number) <= (joined[stem] ?? 0);
}

function epitaphOf(id: string, { deaths, respawns, tick }: LaneState, from: Sources): Wording {
	const { tickSeconds } = from.setup.scenario;
	const death = deaths.findLast((each) => each.id === id);
	const fate = from.kind.class === "structure" ? "was destroyed" : "was killed";
	const end = death
		? `${fate} by ${enemiesNamed(death.by)}, ${time(death.tick * tickSeconds)} into the run.`
		: `${fate}.`;
	const respawn = respawns.find((each) => each.id === id);
	if (respawn === undefined) return end;
	const wait = from.unit(`${from.kind.unit.respawnSeconds} s`, "respawnSeconds");
	return say`${end} It stays dead for ${wait}, with ${time((respawn.tick - tick) * tickSeconds)} to go.`;
}
