import type { Team } from "../shared/pen.ts";
import { nextBelow, nextFraction, type Random, stream } from "../shared/random.ts";
import { add, direction, perpendicular, scale, type Vector } from "../shared/vector.ts";
import { type Leg, nearestLeg } from "./route.ts";
import type { Setup } from "./setup.ts";
import { type LaneState, type Minion, TEAMS } from "./state.ts";

interface Arrival {
	readonly unit: string;
	readonly team: Team;
	readonly wave: number;
	readonly lane: number;
	readonly leg: number;
	readonly at: Vector;
	readonly healthShare: number;
	readonly firstWave: boolean;
}

export function startState(setup: Setup, seed: number): LaneState {
	const state = { tick: 0, seed, minions: [], missiles: [], blows: [], deaths: [], joined: {} };
	for (const placed of setup.scenario.minions) {
		const { lane, leg } = nearestLeg(setup.routes[placed.team], placed.at);
		const id = nextId(state, placed.team, placed.unit);
		join(state, setup, id, { ...placed, wave: 1, lane, leg });
	}
	spawnWaves(state, setup);
	return state;
}

/** Adds the minions that the timetable sends out on this tick. */
export function spawnWaves(state: LaneState, setup: Setup): void {
	const departures = setup.departures.get(state.tick);
	if (departures === undefined) return;
	for (const team of TEAMS) {
		let room = setup.scenario.teamLimit - state.minions.filter((m) => m.team === team).length;
		for (const { unit, wave } of departures) {
			for (const [lane, [firstLeg]] of setup.routes[team].entries()) {
				if (firstLeg === undefined || room-- <= 0) continue;
				const id = nextId(state, team, unit);
				const offset = setup.sidewaysOffset * signedFraction(stream(state.seed, id, "spawn"));
				const place = { lane, leg: 0, at: besideStart(firstLeg, offset) };
				join(state, setup, id, {
					unit,
					team,
					wave,
					...place,
					healthShare: 1,
					firstWave: wave === 1,
				});
			}
		}
	}
}

function nextId(state: LaneState, team: Team, unit: string): string {
	const stem = `${team}-${unit}`;
	const number = (state.joined[stem] ?? 0) + 1;
	state.joined[stem] = number;
	return `${stem}-${number}`;
}

function join(state: LaneState, setup: Setup, id: string, arrival: Arrival): void {
	const kind = setup.kind(arrival.unit);
	const fullHealth = kind.healthIn(arrival.wave);
	const leaning = stream(state.seed, id, "lean");
	const asleep = arrival.firstWave && setup.scenario.firstWaveRules;
	const minion: Minion = {
		id,
		unit: arrival.unit,
		team: arrival.team,
		lane: arrival.lane,
		fullHealth,
		damage: kind.damageIn(arrival.wave),
		sweepPhase: nextBelow(stream(state.seed, id, "sweep"), kind.sweepTicks),
		lean: { x: signedFraction(leaning), y: signedFraction(leaning) },
		at: { x: arrival.at.x, y: arrival.at.y },
		health: fullHealth * arrival.healthShare,
		activity: "new",
		leg: arrival.leg,
		detourSide: 0,
		target: null,
		chaseTick: state.tick,
		ignored: [],
		readyTick: state.tick,
		strikeTick: null,
		firstWave: asleep ? { stage: "asleep", onlyCastersTick: null } : null,
	};
	state.minions.push(minion);
}

function besideStart({ from, to }: Leg, offset: number): Vector {
	return add(from, scale(perpendicular(direction(from, to)), offset));
}

function signedFraction(random: Random): number {
	return 2 * nextFraction(random) - 1;
}
