import type { RunResult } from "../../sim/shared/run.ts";
import { type Estimate, estimate } from "./estimate.ts";

const MOST_BINS = 16;

export interface Sample {
	readonly seed: number;
	readonly value: number;
}

/** How one metric varies from seed to seed. */
export interface Spread extends Estimate {
	readonly metric: string;
	readonly least: Sample;
	readonly most: Sample;
	/** How many seeds fall in each equal stretch from the least to the most. */
	readonly bins: readonly number[];
}

export function spreadsOf(runs: readonly RunResult[]): Spread[] {
	return Object.keys(runs[0]?.metrics ?? {}).map((metric) => {
		const samples = runs.flatMap(({ seed, metrics }) => {
			const value = metrics[metric];
			return value === undefined ? [] : { seed, value };
		});
		const values = samples.map(({ value }) => value);
		const least = samples.reduce((a, b) => (b.value < a.value ? b : a));
		const most = samples.reduce((a, b) => (b.value > a.value ? b : a));
		return {
			metric,
			...estimate(values),
			least,
			most,
			bins: binned(values, least.value, most.value),
		};
	});
}

/** Whole numbers get bins of a whole width, or some bins would hold more of them than others. */
function binned(values: readonly number[], least: number, most: number): number[] {
	const span = most - least;
	if (!(span > 0 && Number.isFinite(span))) return [values.length];
	const isWhole = values.every(Number.isInteger);
	const width = isWhole ? Math.ceil((span + 1) / MOST_BINS) : span / MOST_BINS;
	const binOf = (value: number) => Math.min(MOST_BINS - 1, Math.floor((value - least) / width));
	return Array.from(
		{ length: binOf(most) + 1 },
		(_, bin) => values.filter((value) => binOf(value) === bin).length,
	);
}
