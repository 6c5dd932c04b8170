import type { Facts } from "../shared/trace.ts";
import type { Match } from "./match.ts";
import type { PitchState } from "./state.ts";

/** What each decision reports besides its subject. Squares and formations are given by id. */
export interface PitchFacts {
	"pitch.hold-position": { square: string; metresAway: number; pushNewtons: number };
	"pitch.attack.advance": Slide;
	"pitch.attack.hold": Slide;
	"pitch.attack.retreat": Slide;
	"pitch.defend.retreat": Slide;
	"pitch.defend.hold": Slide;
	"pitch.defend.advance": Slide;
	"pitch.square.stay": { square: string };
	"pitch.square.swap": { from: string; to: string; teamMate: string };
	"pitch.square.column": { from: string; to: string; teamMate: string; candidates: Facts[] };
	"pitch.square.free": { from: string; to: string };
	"pitch.leader.change": { previous: string };
	"pitch.phase": { phase: string; formation: string };
	"pitch.formation.switch": { phase: string; from: string; to: string; inPlay: boolean };
}

/** Both are forward, so negative going back. */
type Slide = { leaderMetres: number; gridMetres: number; atGoalLine: boolean };

export type PitchRule = keyof PitchFacts;

/** One tick in the making, as every rule sees it. */
export interface Play {
	readonly match: Match;
	readonly state: PitchState;
	/** Absent with no trace, so that `report?.(…)` never builds the facts. */
	readonly report:
		| (<Rule extends PitchRule>(rule: Rule, subject: string, facts: PitchFacts[Rule]) => void)
		| undefined;
}
