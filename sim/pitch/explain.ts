import type { Decision, Fact, Facts } from "../shared/trace.ts";
import type { Match } from "./match.ts";
import type { PitchRule } from "./play.ts";
import { squareName } from "./squares.ts";

type Sentence = (who: string, facts: Facts, formation: (id?: Fact) => string) => string;

const SENTENCES: Record<PitchRule, Sentence> = {
	"pitch.hold-position": (who, facts) =>
		`${who} keeps to ${square(facts.square)}${facts.pushNewtons === 0 ? "" : ", making room for a player close by"}.`,
	"pitch.attack.advance": (who, facts) => `${who} attacks forward, ${follows(facts)}.`,
	"pitch.attack.hold": (who) => `${who} drops back inside the grid, so the attack stays up.`,
	"pitch.attack.retreat": (who, facts) => `${who} leaves by the back edge, ${follows(facts)}.`,
	"pitch.defend.retreat": (who, facts) => `${who} falls back to defend, ${follows(facts)}.`,
	"pitch.defend.hold": (who) => `${who} steps up inside the grid, so the defence stays back.`,
	"pitch.defend.advance": (who, facts) => `${who} leaves by the front edge, ${follows(facts)}.`,
	"pitch.square.stay": (who, facts) =>
		`${who} is still in ${square(facts.square)}, so nobody is reassigned.`,
	"pitch.square.swap": (who, { from, to, teamMate }) =>
		`${who} enters ${square(to)}, so ${nameOf(teamMate)} leaves it for ${square(from)}.`,
	"pitch.square.column": (who, { from, to, teamMate }) =>
		`${who} enters ${square(to)}, so ${nameOf(teamMate)}, the nearest of that column, covers ${square(from)}.`,
	"pitch.square.free": (who, { from, to }) =>
		`${who} takes ${square(to)}, which was empty, and nobody covers ${square(from)}.`,
	"pitch.leader.change": (who, facts) =>
		`${who} takes over as leader from ${nameOf(facts.previous)}.`,
	"pitch.phase": (who, facts, formation) =>
		`${who} ${facts.phase === "attack" ? "wins the ball and attacks" : "loses the ball and defends"} in ${formation(facts.formation)}.`,
	"pitch.formation.switch": (who, { phase, from, to, inPlay }, formation) =>
		`${who} switches its ${phase} from ${formation(from)} to ${formation(to)}${inPlay ? "" : ", ready for the next turnover"}.`,
};

const BY_RULE = new Map(Object.entries(SENTENCES));

export function explainPitch(match: Match, { rule, subject, facts }: Decision): string {
	const formation = (id?: Fact) => match.formation(String(id)).name;
	return BY_RULE.get(rule)?.(nameOf(subject), facts, formation) ?? `${nameOf(subject)}: ${rule}`;
}

/** "Blue 3" for `blue-3`, and "Blue" for the side. */
export function nameOf(id?: Fact): string {
	const words = String(id).replace("-", " ");
	return words.charAt(0).toUpperCase() + words.slice(1);
}

function square(id?: Fact): string {
	return squareName(String(id));
}

function follows({ atGoalLine }: Facts): string {
	return atGoalLine ? "but the grid has met the goal line" : "and the whole formation follows";
}
