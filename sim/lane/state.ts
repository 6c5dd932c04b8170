import type { Team } from "../shared/pen.ts";
import type { RunState } from "../shared/simulation.ts";
import type { Vector } from "../shared/vector.ts";

export const TEAMS = ["blue", "orange"] as const;

export interface LaneState extends RunState {
	readonly seed: number;
	/** The living, in the order in which they joined. Sums and ties go in this order. */
	minions: Minion[];
	missiles: Missile[];
	/** The blows of the last tick: each is a call for help in this one. */
	blows: Blow[];
	readonly deaths: Death[];
	/** How many have joined so far, by the start of their ids: `blue-melee`. */
	readonly joined: Record<string, number>;
}

export interface Minion {
	/** Such as `blue-melee-2`. */
	readonly id: string;
	readonly unit: string;
	readonly team: Team;
	/** An index into the map's lanes. */
	readonly lane: number;
	readonly fullHealth: number;
	readonly damage: number;
	/** It sweeps on the ticks that leave this remainder. */
	readonly sweepPhase: number;
	/** A seeded vector, which settles what geometry can't: which way to dodge a head-on meeting. */
	readonly lean: Vector;
	at: Vector;
	health: number;
	/** A `new` minion has yet to sweep, and does so without waiting for its phase. */
	activity: "new" | "idle" | "walk" | "fight";
	/** An index into its team's route. Its waypoint is that leg's end. */
	leg: number;
	/** The side on which it is stepping round others, or 0. Keeping to it stops dithering. */
	detourSide: -1 | 0 | 1;
	target: string | null;
	/** When it took its target, or last started an attack on it. */
	chaseTick: number;
	ignored: { readonly id: string; readonly untilTick: number }[];
	/** When it may start its next attack. */
	readyTick: number;
	/** When the attack that it is winding up will land or leave. */
	strikeTick: number | null;
	/** Null under the ordinary rules. */
	firstWave: FirstWave | null;
}

export interface FirstWave {
	/** `waking` lasts for one search; `seeking`, until it has a target or accepts casters. */
	stage: "asleep" | "waking" | "seeking" | "settled";
	/** Since when its searches have found nothing but casters. */
	onlyCastersTick: number | null;
}

export interface Blow {
	readonly attacker: string;
	readonly victim: string;
	readonly damage: number;
}

export interface Missile extends Blow {
	readonly team: Team;
	readonly from: Vector;
	readonly launchTick: number;
	readonly landTick: number;
}

export interface Death {
	readonly team: Team;
	readonly tick: number;
	readonly at: Vector;
}
