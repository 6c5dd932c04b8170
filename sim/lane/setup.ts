import type { Content, LaneMap, LaneScenario } from "../generated/content.ts";
import type { Team } from "../shared/pen.ts";
import { toTicks } from "../shared/ticks.ts";
import { type Kind, kindOf } from "./kind.ts";
import { recordOf } from "./record-of.ts";
import { type Route, routesOf } from "./route.ts";
import { type Departure, departuresByTick } from "./timetable.ts";

/** All that stays the same through a run, and from one seed to the next. */
export interface Setup {
	readonly scenario: LaneScenario;
	readonly map: LaneMap;
	readonly maxTicks: number;
	/** Each team's, by lane. */
	readonly routes: Readonly<Record<Team, readonly Route[]>>;
	readonly departures: ReadonlyMap<number, readonly Departure[]>;
	/** −1 if nobody ever leaves. */
	readonly lastDepartureTick: number;
	readonly sidewaysOffset: number;
	/** The kinds that take part. */
	readonly kinds: readonly Kind[];
	/** Searches reach this much further, since a range ends at a collision circle. */
	readonly largestRadius: number;
	kind(unit: string): Kind;
}

export function setUp(content: Content, scenario: LaneScenario): Setup {
	const { tickSeconds, waves } = scenario;
	const maxTicks = toTicks(scenario.seconds, tickSeconds);
	const map = recordOf(content.maps, "map", scenario.map);
	const timetable = waves === undefined ? undefined : recordOf(content.waves, "timetable", waves);
	const departures = timetable
		? departuresByTick(timetable, tickSeconds, maxTicks)
		: new Map<number, Departure[]>();

	const cast = [...scenario.minions, ...[...departures.values()].flat()];
	const units = [...new Set(cast.map(({ unit }) => unit))];
	const kinds = new Map(units.map((unit) => [unit, kindOf(content, unit, tickSeconds)]));
	return {
		scenario,
		map,
		maxTicks,
		routes: { blue: routesOf(map, "blue"), orange: routesOf(map, "orange") },
		departures,
		lastDepartureTick: [...departures.keys()].reduce((a, b) => Math.max(a, b), -1),
		sidewaysOffset: timetable?.sidewaysOffset ?? 0,
		kinds: [...kinds.values()],
		largestRadius: Math.max(0, ...[...kinds.values()].map(({ unit }) => unit.collisionRadius)),
		kind: (unit) => kinds.get(unit) ?? kindOf(content, unit, tickSeconds),
	};
}
