import type {
	Content,
	Footballer,
	Formation,
	Pitch,
	PitchEvent,
	PitchScenario,
	PitchSide,
	PitchTeam,
} from "../generated/content.ts";
import { Neighbours } from "../shared/neighbours.ts";
import type { Team } from "../shared/pen.ts";
import { toTicks } from "../shared/ticks.ts";
import type { Square } from "./squares.ts";

/** A scenario with its references followed: all that stays the same through a run. */
export interface Match {
	readonly scenario: PitchScenario;
	readonly pitch: Pitch;
	readonly lineUps: readonly LineUp[];
	readonly eventsByTick: ReadonlyMap<number, readonly PitchEvent[]>;
	/** Working space, filled afresh at the start of each tick. */
	readonly neighbours: Neighbours;
	lineUp(team: Team): LineUp;
	footballer(id: string): Footballer;
	formation(id: string): Formation;
}

export interface LineUp {
	readonly team: Team;
	readonly plan: PitchSide;
	readonly squad: PitchTeam;
}

/** Throws on a reference that leads nowhere, which `muster check` reports first. */
export function prepareMatch(content: Content, scenario: PitchScenario): Match {
	const pitch = finder("pitch", content.pitches)(scenario.pitch);
	const squad = finder("team", content.teams);
	const lineUps = (["blue", "orange"] as const).flatMap((team) => {
		const plan = scenario[team];
		return plan ? [{ id: team, team, plan, squad: squad(plan.team) }] : [];
	});
	return {
		scenario,
		pitch,
		lineUps,
		eventsByTick: timetable(scenario.events, pitch.tickSeconds),
		neighbours: new Neighbours(),
		lineUp: finder("side", lineUps),
		footballer: finder("footballer", content.footballers),
		formation: finder("formation", content.formations),
	};
}

export function squareIn(formation: Formation, number: number): Square {
	const place = formation.places[number - 1];
	if (!place) throw new Error(`The formation '${formation.id}' has no place ${number}.`);
	return place.square;
}

function finder<Found extends { readonly id: string }>(
	kind: string,
	records: readonly Found[] = [],
): (id: string) => Found {
	const byId = new Map(records.map((record) => [record.id, record]));
	return (id) => {
		const found = byId.get(id);
		if (!found) throw new Error(`No ${kind} called '${id}'.`);
		return found;
	};
}

function timetable(events: readonly PitchEvent[], tickSeconds: number) {
	const byTick = new Map<number, PitchEvent[]>();
	for (const event of events) {
		const tick = toTicks(event.atSeconds, tickSeconds);
		byTick.set(tick, [...(byTick.get(tick) ?? []), event]);
	}
	return byTick;
}
