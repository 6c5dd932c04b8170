import type { RunResult } from "../../sim/shared/run.ts";
import { succeed } from "../result.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { type RunOutcome, refuseToRun } from "./outcome.ts";

/** With this many, a share of wins is known to a third of a percentage point. */
export const MAX_RUNS = 100_000;

/** What one scenario did over many seeds. */
export interface Study {
	readonly runs: number;
	readonly metrics: Readonly<Record<string, Estimate>>;
}

/** Give the runs in order of seed: a sum's last digits depend on the order of its terms. */
export function studyOf(runs: readonly RunResult[]): RunOutcome<Study> {
	const names = Object.keys(runs[0]?.metrics ?? {});
	const valuesOf = (name: string) => runs.flatMap(({ metrics }) => metrics[name] ?? []);
	for (const name of new Set(runs.flatMap(({ metrics }) => Object.keys(metrics)))) {
		const lacking = runs.find(({ metrics }) => !Object.hasOwn(metrics, name));
		if (!lacking) continue;
		return refuseToRun(
			`Seed ${lacking.seed} gave no '${name}', though other seeds did. Every run must give the same metrics.`,
		);
	}
	const metrics = Object.fromEntries(names.map((name) => [name, estimate(valuesOf(name))]));
	return succeed({ runs: runs.length, metrics });
}
