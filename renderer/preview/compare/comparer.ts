import { createStore } from "zustand/vanilla";
import { type Comparison, compareRuns } from "../../../core/runs/comparison.ts";
import type { RunPlan } from "../../../core/runs/plan.ts";
import { RunFailure } from "../../../core/runs/run-failure.ts";
import { type Spread, spreadsOf } from "../../../core/runs/spread.ts";
import { studyOf } from "../../../core/runs/study.ts";
import type { RunResult } from "../../../sim/shared/run.ts";
import { type Failure, failureOf, type ShownPlans } from "../run/state.ts";
import { type Job, playAll, type Workforce } from "./pool.ts";
import { RunShelf, type Version, versionOf } from "./run-shelf.ts";

export const SEED_COUNTS = [20, 50, 200, 1000, 5000];
const USUAL_SEEDS = 200;

export type Finding =
	| { readonly kind: "comparison"; readonly comparison: Comparison }
	| { readonly kind: "spread"; readonly runs: number; readonly spreads: readonly Spread[] }
	| { readonly kind: "failure"; readonly failure: Failure };

/** A finding, and what it was of. */
export interface Report {
	readonly scenario: string;
	readonly now: Version;
	readonly saved: Version | undefined;
	readonly finding: Finding;
}

interface ComparerState {
	readonly seeds: number;
	/** In runs, leaving out those that were played before. Undefined while nothing is being played. */
	readonly progress: { readonly done: number; readonly total: number } | undefined;
	readonly report: Report | undefined;
}

/** Plays the saved and the edited version of a scenario over the same seeds. */
export class Comparer {
	readonly store = createStore<ComparerState>(() => ({
		seeds: USUAL_SEEDS,
		progress: undefined,
		report: undefined,
	}));

	readonly #workforce: Workforce;
	readonly #shelf = new RunShelf();
	#running: AbortController | undefined;

	constructor(workforce: Workforce) {
		this.#workforce = workforce;
	}

	setSeeds(seeds: number): void {
		this.store.setState({ seeds });
	}

	/** With no saved version to compare with, it finds the spread of the one that there is. */
	async start(plans: ShownPlans): Promise<void> {
		this.cancel();
		this.#running = new AbortController();
		const { signal } = this.#running;
		const finding = await this.#find(plans, signal).catch(
			(error): Finding => ({ kind: "failure", failure: failureOf(error) }),
		);
		if (signal.aborted) return;
		const { now, saved } = plans;
		const versions = { now: versionOf(now), saved: saved && versionOf(saved) };
		this.store.setState({
			progress: undefined,
			report: { scenario: now.scenario.id, ...versions, finding },
		});
	}

	/** The runs that have finished are kept for next time. */
	cancel(): void {
		this.#running?.abort();
		this.store.setState({ progress: undefined });
	}

	async #find({ now, saved }: ShownPlans, signal: AbortSignal): Promise<Finding> {
		const seeds = Array.from({ length: this.store.getState().seeds }, (_, index) => index + 1);
		const shelved = (plan: RunPlan) => ({ plan, runs: this.#shelf.runsOf(plan) });
		const [before, after] = [saved && shelved(saved), shelved(now)];
		let done = 0;
		const jobs: Job[] = (before ? [before, after] : [after]).flatMap(({ plan, runs }) =>
			seeds
				.filter((seed) => !runs.has(seed))
				.map((seed) => ({
					plan,
					seed,
					done: (result: RunResult) => {
						runs.set(seed, result);
						this.store.setState({ progress: { done: ++done, total: jobs.length } });
					},
				})),
		);
		this.store.setState({ progress: { done, total: jobs.length } });
		await playAll(jobs, this.#workforce, signal);

		const played = ({ plan, runs }: typeof after) =>
			checked(
				plan,
				seeds.flatMap((seed) => runs.get(seed) ?? []),
			);
		if (!before) return { kind: "spread", runs: seeds.length, spreads: spreadsOf(played(after)) };
		return { kind: "comparison", comparison: compareRuns(played(before), played(after)) };
	}
}

export function isOutOfDate(report: Report, { now, saved }: ShownPlans): boolean {
	return report.now !== versionOf(now) || report.saved !== (saved && versionOf(saved));
}

/** Refuses what `muster sim --runs` refuses. */
function checked({ scripts }: RunPlan, runs: readonly RunResult[]): readonly RunResult[] {
	const study = studyOf(runs, scripts);
	if (!study.ok) throw new RunFailure(study.message, study.problems[0]);
	return runs;
}
