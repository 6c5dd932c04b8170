import type { Decision, Fact, Facts } from "../shared/trace.ts";
import type { PitchRule } from "./facts.ts";
import type { Match } from "./match.ts";
import { squareName } from "./squares.ts";

type Sentence = (who: string, facts: Facts, formation: (id?: Fact) => string) => string;

const SENTENCES: Record<PitchRule, Sentence> = {
	"pitch.hold-position": (who, facts) =>
		`${who} keeps to ${square(facts.square)}${besides(facts)}.`,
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
		`${who} takes over as leader from ${nameOf(facts.previous)}${because(facts.why)}.`,
	"pitch.phase": (who, facts, formation) =>
		`${who} ${facts.phase === "attack" ? "wins the ball and attacks" : "loses the ball and defends"} in ${formation(facts.formation)}.`,
	"pitch.formation.switch": (who, { phase, from, to, inPlay, why, lead }, formation) =>
		`${who} switches its ${phase} from ${formation(from)} to ${formation(to)}${why === "orders" ? `, as its orders say when ${standing(Number(lead))}` : ""}${inPlay ? "" : ", ready for the next turnover"}.`,
	"pitch.intercept": (who, facts) =>
		`${who} runs to meet the ball ${metres(facts.metresAhead)} ahead of where it is.`,
	"pitch.press": (who, facts) => `${who} closes down ${nameOf(facts.carrier)} from the goal side.`,
	"pitch.corner.find-space": (who, facts) =>
		`${who} finds space in the area: pulled to its middle by ${newtons(facts.pullNewtons)}, pushed by the keeper with ${newtons(facts.keeperPushNewtons)} and by the crowd with ${newtons(facts.pushNewtons)}.`,
	"pitch.corner.assist": (who, facts) =>
		`${who} comes short to offer ${nameOf(facts.taker)} a pass.`,
	"pitch.keeper.position": (who) => `${who} stands between the ball and the goal.`,
	"pitch.keeper.save": (who, facts) =>
		`${who} goes for the shot, with ${metres(facts.metresToCover)} to cover.`,
	"pitch.keeper.distribute": (who, { to, isFree }) =>
		`${who} gives the ball to ${nameOf(to)}, ${isFree ? "who is free" : "who has the most room, as nobody is free"}.`,
	"pitch.carrier.dribble": (who, facts) =>
		`${who} dribbles on: the shot is ${facts.noShot}, and no open team-mate is better placed.`,
	"pitch.carrier.pass": (who, { to, why }) =>
		`${who} passes to ${nameOf(to)}${why === "chosen" ? ", who is open and better placed" : because(why)}.`,
	"pitch.carrier.shoot": (who, facts) =>
		`${who} shoots for the ${facts.post} corner from ${metres(facts.metres)}${because(facts.why)}.`,
	"pitch.touch": (who, { outcome, ball, speed }) =>
		`${who} ${outcome} the ${ball === "rebound" ? "loose ball" : ball}, which came at ${tenths(speed)} m/s.`,
	"pitch.tackle": (who, { carrier, won }) =>
		`${who} tackles ${nameOf(carrier)} and ${won ? "wins the ball" : "is beaten"}.`,
	"pitch.restart": (who, { restart, taker }) =>
		restart === "keeper's ball"
			? `${nameOf(taker)} holds the ball, and play stops.`
			: `${who} has a ${restartName(String(restart))}, which ${nameOf(taker)} will take.`,
	"pitch.goal": (who, { goals, against }) => `${who} scores, and has ${goals} against ${against}.`,
};

const REASONS = new Map([
	["told", ", as it was told to"],
	["nearest", ", since it will reach the ball first"],
	["ball", ", since the ball comes to it"],
	["restart", ", to restart play"],
	["held too long", ", having held the ball too long"],
]);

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

export function restartName(restart: string): string {
	return restart.replace("-kick", " kick");
}

function besides({ marking, pushNewtons }: Facts): string {
	if (marking) return `, marking ${nameOf(marking)}`;
	return pushNewtons === 0 ? "" : ", making room for a player close by";
}

function because(why?: Fact): string {
	return REASONS.get(String(why)) ?? "";
}

function standing(lead: number): string {
	return lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
}

function metres(value?: Fact): string {
	return `${tenths(value)} m`;
}

function newtons(value?: Fact): string {
	return `${Number(value).toFixed(0)} N`;
}

function tenths(value?: Fact): string {
	return Number(value).toFixed(1);
}
