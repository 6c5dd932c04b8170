import type { RunPlan } from "../../../core/runs/plan.ts";
import type { RunResult } from "../../../sim/shared/run.ts";

/** Enough for the saved version and the last few edits, to undo back to. */
const VERSIONS_KEPT = 6;

/** Equal for plans that play alike. */
export type Version = string | RunPlan;

export function versionOf(plan: RunPlan): Version {
	return plan.fingerprint ?? plan;
}

/** The runs played so far of the latest few versions, so that none is played twice. */
export class RunShelf {
	readonly #versions = new Map<Version, Map<number, RunResult>>();

	/** By seed, to be added to. */
	runsOf(plan: RunPlan): Map<number, RunResult> {
		const version = versionOf(plan);
		const runs = this.#versions.get(version) ?? new Map<number, RunResult>();
		this.#versions.delete(version);
		this.#versions.set(version, runs);
		for (const old of [...this.#versions.keys()].slice(0, -VERSIONS_KEPT))
			this.#versions.delete(old);
		return runs;
	}
}
