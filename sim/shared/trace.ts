export type Fact = null | boolean | number | string | readonly Fact[] | Facts;

export interface Facts {
	readonly [name: string]: Fact;
}

/** One decision, and what it rested on. */
export interface Decision {
	readonly tick: number;
	/** Such as `lane.acquire`. */
	readonly rule: string;
	/** The stable id of the unit, player or team that decided. */
	readonly subject: string;
	readonly facts: Facts;
}

/** Rules report with `trace?.({ … })`, so that a run with no trace never builds the facts. */
export type Trace = (decision: Decision) => void;
