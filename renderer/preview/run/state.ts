import type { StoreApi } from "zustand/vanilla";
import type { Problem } from "../../../core/problem.ts";
import type { RunPlan } from "../../../core/runs/plan.ts";
import type { Focus } from "../../../sim/shared/pen.ts";
import type { Metrics } from "../../../sim/shared/simulation.ts";
import type { Outlook } from "./ahead/outlook.ts";
import type { Course } from "./course.ts";
import type { Frame } from "./frame.ts";
import type { Input } from "./inputs.ts";
import type { Mark } from "./marks.ts";
import type { RuleStop } from "./runner.ts";

export interface ShownPlans {
	/** With unsaved edits. */
	readonly now: RunPlan;
	/** Undefined if there is nothing to compare. */
	readonly saved: RunPlan | undefined;
}

/** What a simulation threw, and where if it was the project's own code. */
export interface Failure {
	readonly message: string;
	readonly problem?: Problem | undefined;
}

export interface PlaybackState {
	readonly plans: ShownPlans | undefined;
	readonly scenario: string | undefined;
	/** What to watch for, in the scenario's own words. */
	readonly description: string | undefined;
	readonly seed: number;
	/** The designer's own, in order. Those that the scenario has recorded are not among them. */
	readonly inputs: readonly Input[];

	/** The moment asked for. `frame` is of an earlier request until the worker answers. */
	readonly seconds: number;
	readonly playing: boolean;
	readonly speed: number;
	/** The id of the rule that pauses play. */
	readonly pauseOn: string | undefined;
	/** Whose firing of it counts: the figure that the designer picked, not one that a pause picked for them. */
	readonly pauseFor: string | undefined;
	/** The figure whose decisions are shown alone. */
	readonly subject: string | undefined;
	/** The overlays that the designer has switched, by id. */
	readonly overlays: Readonly<Record<string, boolean>>;
	readonly wantsGhost: boolean;

	readonly frame: Frame | undefined;
	readonly catchingUp: boolean;
	readonly failure: Failure | undefined;
	/** Why it is paused at this moment, if a rule did it. */
	readonly stop: RuleStop | undefined;
	/** The picture of the saved content's run at the same moment, while there is one to show. */
	readonly ghost: readonly Mark[] | undefined;
	/** Of that run and moment, whether or not its picture is wanted. */
	readonly savedMetrics: Metrics | undefined;
	readonly outlook: Outlook | undefined;
	/** The run has changed since it was played ahead. */
	readonly isOutlookStale: boolean;
}

export type PlaybackStore = StoreApi<PlaybackState>;

/** What belongs to one scenario, as it is before that is first played. */
export const UNPLAYED = {
	inputs: [],
	seconds: 0,
	playing: true,
	pauseOn: undefined,
	pauseFor: undefined,
	subject: undefined,
	frame: undefined,
	catchingUp: false,
	failure: undefined,
	stop: undefined,
	ghost: undefined,
	savedMetrics: undefined,
	outlook: undefined,
	isOutlookStale: true,
} as const satisfies Partial<PlaybackState>;

export function courseOf(state: PlaybackState, side: keyof ShownPlans): Course | undefined {
	const plan = state.plans?.[side];
	return plan && { plan, seed: state.seed, inputs: state.inputs };
}

export function focusOf({ subject, overlays }: PlaybackState): Focus {
	return { selected: subject, overlays };
}

export function failureOf(thrown: unknown): Failure {
	return thrown instanceof Error ? thrown : { message: String(thrown) };
}
