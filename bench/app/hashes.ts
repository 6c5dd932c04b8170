import { hashState } from "../../sim/shared/hash.ts";
import { hasEnded } from "../../sim/shared/run.ts";
import type { Simulation } from "../../sim/shared/simulation.ts";

/** What the preview must show at each of these ticks on seed 1, worked out apart from it. */
export function hashesAt(simulation: Simulation, ticks: readonly number[]): Map<number, string> {
	const state = simulation.start(1);
	const hashes = new Map<number, string>();
	for (const tick of ticks.toSorted((a, b) => a - b)) {
		while (state.tick < tick && !hasEnded(simulation, state)) simulation.step(state);
		hashes.set(tick, hashState(state));
	}
	return hashes;
}
