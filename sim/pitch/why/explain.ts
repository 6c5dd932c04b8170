import { isFacts } from "../../shared/facts.ts";
import { titleOf } from "../../shared/phrases.ts";
import type { Decision, Fact, Facts } from "../../shared/trace.ts";
import { cite, say, type Wording } from "../../shared/wording.ts";
import type { PitchRule } from "../facts.ts";
import type { Match } from "../match.ts";
import { squareName } from "../squares.ts";
import { shotRefusal } from "./options.ts";
import { citeFormation, type Settings, settingsOf } from "./settings.ts";
import { metres, newtons, percent, restartName, tenths } from "./words.ts";

/** Where a sentence finds what it cites. */
interface Sources {
	readonly match: Match;
	readonly subject: string;
	/** The subject's, unless another player is named. */
	settings(player?: Fact): Settings;
}

/** It follows the name of whoever decided. */
type Sentence = (facts: Facts, sources: Sources) => Wording;

const SENTENCES: Record<PitchRule, Sentence> = {
	"pitch.hold-position": (facts, { settings }) =>
		say`keeps to ${square(facts.square)}${besides(facts, settings())}.`,
	"pitch.attack.advance": (facts) => `attacks forward, ${follows(facts)}.`,
	"pitch.attack.hold": () => `drops back inside the grid, so the attack stays up.`,
	"pitch.attack.retreat": (facts) => `leaves by the back edge, ${follows(facts)}.`,
	"pitch.defend.retreat": (facts) => `falls back to defend, ${follows(facts)}.`,
	"pitch.defend.hold": () => `steps up inside the grid, so the defence stays back.`,
	"pitch.defend.advance": (facts) => `leaves by the front edge, ${follows(facts)}.`,
	"pitch.square.stay": (facts) => `is still in ${square(facts.square)}, so nobody is reassigned.`,
	"pitch.square.swap": ({ from, to, teamMate }) =>
		`enters ${square(to)}, so ${titleOf(teamMate)} leaves it for ${square(from)}.`,
	"pitch.square.column": ({ from, to, teamMate }) =>
		`enters ${square(to)}, so ${titleOf(teamMate)}, the nearest of that column, covers ${square(from)}.`,
	"pitch.square.free": ({ from, to }) =>
		`takes ${square(to)}, which was empty, and nobody covers ${square(from)}.`,
	"pitch.leader.change": (facts) =>
		`takes over as leader from ${titleOf(facts.previous)}${because(facts.why)}.`,
	"pitch.phase": ({ phase, formation }, { match }) =>
		say`${phase === "attack" ? "wins the ball and attacks" : "loses the ball and defends"} in ${citeFormation(match, String(formation))}.`,
	"pitch.formation.switch": ({ phase, from, to, inPlay, why, lead }, sources) =>
		say`switches its ${String(phase)} from ${citeFormation(sources.match, String(from))} to ${citeFormation(sources.match, String(to))}${why === "orders" ? asOrdered(Number(lead), sources) : ""}${inPlay ? "" : ", ready for the next turnover"}.`,
	"pitch.intercept": (facts) =>
		`runs to meet the ball, ${metres(facts.metresAhead)} further along its path.`,
	"pitch.press": (facts, { settings }) =>
		say`closes down ${titleOf(facts.carrier)}, aiming ${settings().team("offTheBall", "goalSide", "m")} goal side.`,
	"pitch.corner.find-space": (facts) =>
		`finds space in the area: pulled to its middle by ${newtons(facts.pullNewtons)}, pushed by the keeper with ${newtons(facts.keeperPushNewtons)} and by the crowd with ${newtons(facts.pushNewtons)}.`,
	"pitch.corner.assist": (facts, { settings }) =>
		say`comes short to offer ${titleOf(facts.taker)} a pass of ${settings().team("corners", "assistDistance", "m")}.`,
	"pitch.keeper.position": (_, { settings }) =>
		say`stands between the ball and the goal, up to ${settings().team("keeping", "standOff", "m")} out.`,
	"pitch.keeper.save": (facts) =>
		`goes for the shot, with ${metres(facts.metresToCover)} to cover.`,
	"pitch.keeper.distribute": ({ to, isFree }, { settings }) =>
		say`gives the ball to ${titleOf(to)}, ${isFree ? "who is" : "who has the most room, as nobody is"} open with ${settings().team("keeping", "freeRoom", "m")} of room.`,
	"pitch.carrier.dribble": ({ shot }, { settings }) =>
		say`dribbles on. No open team-mate is better placed by ${passMargin(settings())}, and the shot is ${isFacts(shot) ? shotRefusal(shot, settings()) : "refused"}.`,
	"pitch.carrier.pass": ({ to, why }, { settings }) =>
		say`passes to ${titleOf(to)}${why === "chosen" ? say`, who is open and better placed by ${passMargin(settings())} or more` : whyKick(why, settings())}.`,
	"pitch.carrier.shoot": ({ post, why, ...facts }, { settings }) =>
		say`shoots for the ${String(post)} corner from ${metres(facts.metres)}${why === "chosen" ? say`, within its range of ${settings().team("onTheBall", "shootRange", "m")}` : whyKick(why, settings())}.`,
	"pitch.touch": ({ outcome, ball, speed, chance }, { settings }) =>
		say`${String(outcome)} the ${ball === "rebound" ? "loose ball" : String(ball)}, which came at ${tenths(speed)} m/s, ${chance === 1 ? "within" : "above"} its control speed of ${settings().own("controlSpeed", "m/s")}${chance === 1 ? "" : `: a ${percent(chance)} chance of holding it`}.`,
	"pitch.tackle": ({ carrier, won, chance }, { settings }) =>
		say`tackles ${titleOf(carrier)} and ${won ? "wins the ball" : "is beaten"}: a ${percent(chance)} chance, with tackling ${settings().own("tackling")} against shielding ${settings(carrier).own("shielding")}.`,
	"pitch.restart": ({ restart, taker }) =>
		restart === "keeper's ball"
			? "has the ball in its keeper's hands, and play stops."
			: `has a ${restartName(String(restart))}, which ${titleOf(taker)} will take.`,
	"pitch.goal": ({ goals, against }) => `scores, to make it ${goals}–${against}.`,
};

const REASONS = new Map([
	["told", ", as it was told to"],
	["nearest", ", since it will reach the ball first"],
	["ball", ", since the ball comes to it"],
	["restart", ", to restart play"],
]);

const BY_RULE = new Map(Object.entries(SENTENCES));

export function explainPitch(match: Match, decision: Decision): Wording {
	return say`${titleOf(decision.subject)} ${deedOf(match, decision)}`;
}

/** The sentence without its subject. */
export function deedOf(match: Match, { rule, subject, facts }: Decision): Wording {
	const settings = (player: Fact = subject) => settingsOf(match, String(player));
	return BY_RULE.get(rule)?.(facts, { match, subject, settings }) ?? rule;
}

function square(id?: Fact): string {
	return squareName(String(id));
}

function follows({ atGoalLine }: Facts): string {
	return atGoalLine ? "but the grid has met the goal line" : "and the whole formation follows";
}

function besides({ marking, pushNewtons }: Facts, { own }: Settings): Wording {
	if (marking) return `, marking ${titleOf(marking)}`;
	if (pushNewtons === 0) return "";
	return say`, making room for a player within ${own("personalSpace", "m")}`;
}

function because(why?: Fact): string {
	return REASONS.get(String(why)) ?? "";
}

function whyKick(why: Fact | undefined, { team }: Settings): Wording {
	if (why !== "held too long") return because(why);
	return say`, having held the ball for ${team("onTheBall", "longestHoldSeconds", "s")}`;
}

function passMargin({ team }: Settings) {
	return team("onTheBall", "passMargin", "m");
}

function asOrdered(lead: number, { match, subject }: Sources): Wording {
	const { squad } = match.lineUp(subject === "blue" ? "blue" : "orange");
	const standing = lead === 0 ? "level" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
	return say`, as ${cite("its orders", "teams", squad.id, "orders")} say when ${standing}`;
}
