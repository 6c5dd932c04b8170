import type { Facts } from "../shared/trace.ts";
import type { Force, Restart } from "./state.ts";

/** What each decision reports besides its subject. Players, squares and formations are given by id. */
export interface PitchFacts {
	"pitch.hold-position": { square: string; metresAway: number; marking: string | null } & Newtons;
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
	"pitch.leader.change": { previous: string; why: WhyLeader };
	"pitch.phase": { phase: string; formation: string };
	"pitch.formation.switch": {
		phase: string;
		from: string;
		to: string;
		inPlay: boolean;
		why: WhySwitch;
		lead: number;
	};
	"pitch.intercept": Chase;
	"pitch.press": Chase & { carrier: string };
	"pitch.corner.find-space": { metresFromMiddle: number } & Newtons;
	"pitch.corner.assist": { taker: string; metresAway: number } & Newtons;
	"pitch.keeper.position": { metresAway: number } & Newtons;
	"pitch.keeper.save": { metresToCover: number; secondsLeft: number } & Newtons;
	"pitch.keeper.distribute": { to: string; isFree: boolean; candidates: Facts[] };
	"pitch.carrier.dribble": {
		noShot: NoShot;
		shot: Facts;
		ownWorth: number;
		candidates: Facts[];
	} & Newtons;
	"pitch.carrier.pass": {
		to: string;
		why: WhyKick;
		shot: Facts | null;
		ownWorth: number;
		candidates: Facts[];
	};
	"pitch.carrier.shoot": {
		why: WhyKick;
		metres: number;
		opening: number;
		post: string;
		candidates: Facts[];
	};
	"pitch.touch": { outcome: Touch; ball: string; speed: number; chance: number };
	"pitch.tackle": { carrier: string; won: boolean; chance: number };
	"pitch.restart": { restart: Restart; taker: string };
	"pitch.goal": { goals: number; against: number };
}

export type PitchRule = keyof PitchFacts;

export type WhyLeader = "told" | "nearest" | "ball" | "restart";
export type WhySwitch = "told" | "orders";
export type WhyKick = "chosen" | "told" | "restart" | "held too long";
export type NoShot = "too far" | "too narrow" | "blocked";
export type Touch = "controls" | "deflects" | "catches" | "parries";

/** The size of each force on the player. */
export type Newtons = { readonly [Name in Force as `${Name}Newtons`]: number };

/** Both are forward, so negative going back. */
type Slide = { leaderMetres: number; gridMetres: number; atGoalLine: boolean };

/** `metresAhead` is from the ball to where the player meets it. */
type Chase = { seconds: number; metresAhead: number; candidates: Facts[] } & Newtons;
