import type { Decision } from "../../shared/trace.ts";
import type { Wording } from "../../shared/wording.ts";
import type { Match } from "../match.ts";
import type { Intent, Job } from "../play.ts";
import type { Rehearsal } from "../rehearsal.ts";
import type { Player, Side } from "../state.ts";
import type { Settings } from "./settings.ts";

/** The coming tick, from one player's place in it. */
export interface View extends Rehearsal {
	readonly match: Match;
	readonly player: Player;
	readonly side: Side;
	readonly intent: Intent;
	readonly settings: Settings;
}

/** One line of a player's list of jobs. */
export interface JobEntry {
	readonly job: Job;
	readonly label: string;
	/** A job that belongs to one kind of stoppage is left off the list at other times. */
	isInQuestion?(view: View): boolean;
	/** Follows "Blue 3 is". */
	doing(view: View): Wording;
	/** The last job has no need of it. */
	whyNot?(view: View): Wording;
}

export function decisionOf(
	{ decisions }: Rehearsal,
	{ id }: Player,
	rules: RegExp,
): Decision | undefined {
	return decisions.find(({ subject, rule }) => subject === id && rules.test(rule));
}

export const CHASE_RULES = /^pitch\.(press|intercept)/;
