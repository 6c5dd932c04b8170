// The parts of the content that the siege reads. A TypeScript export's types fit these.
import type { Random, Vector } from "muster/sim";

export interface SiegeContent {
	readonly raiders: readonly Raider[];
}

export interface Raider {
	readonly id: string;
	readonly name: string;
	readonly health: number;
	readonly metresPerSecond: number;
	readonly damagePerSecond: number;
}

export interface SiegeScenario {
	readonly id: string;
	readonly raiders: readonly string[];
	readonly gateHealth: number;
	readonly arrowDamage: string | number;
	readonly roadMetres: number;
}

/** All that changes in a run. The gate is at x = 0. */
export interface SiegeState {
	tick: number;
	gateHealth: number;
	/** The living. */
	marchers: Marcher[];
	arrows: Random;
	/** The id of the raider that the archer has been told to shoot first. */
	marked?: string;
	/** The name of the raider that the last arrow killed. */
	fallen?: string | undefined;
}

export interface Marcher {
	readonly id: string;
	readonly name: string;
	readonly raider: Raider;
	at: Vector;
	health: number;
}
