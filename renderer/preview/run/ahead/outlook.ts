import type { Metrics, Milestone } from "../../../../sim/shared/simulation.ts";

/** What playing ahead has found out about the whole run, and about the saved one. */
export interface Outlook {
	readonly now: RunSummary;
	readonly saved: RunSummary | undefined;
	/** Undefined if the two go alike, as far as both have been played. */
	readonly parting: Parting | undefined;
	/** There is nothing more to play. */
	readonly isComplete: boolean;
}

export interface RunSummary {
	/** How far it has been played. */
	readonly seconds: number;
	/** It was played to its end, and did not fail on the way. */
	readonly hasEnded: boolean;
	readonly milestones: readonly TimedMilestone[];
	/** Evenly spread, with the last moment played. */
	readonly samples: readonly Sample[];
	/** What each command did, in a designer's words, by the key of its input. */
	readonly deeds: ReadonlyMap<string, string>;
	/** By rule, then by subject. */
	readonly firings: ReadonlyMap<string, ReadonlyMap<string, Firings>>;
}

export interface TimedMilestone extends Milestone {
	readonly seconds: number;
}

export interface Sample {
	readonly seconds: number;
	readonly metrics: Metrics;
}

/** A decision that is made tick after tick fires once. */
export interface Firings {
	readonly count: number;
	readonly lastSeconds: number;
}

/** The first moment at which something happens differently. */
export interface Parting {
	readonly seconds: number;
	readonly sentence: string;
}

/** For one subject, or for all. */
export function firingsOf(run: RunSummary, rule: string, subject: string | undefined): Firings {
	let [count, lastSeconds] = [0, 0];
	for (const [id, firings] of run.firings.get(rule) ?? []) {
		if (subject !== undefined && id !== subject) continue;
		count += firings.count;
		lastSeconds = Math.max(lastSeconds, firings.lastSeconds);
	}
	return { count, lastSeconds };
}
