import { capitalised, nameOf } from "../../shared/phrases.ts";
import { toTicks } from "../../shared/ticks.ts";
import { distance } from "../../shared/vector.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { type Actor, reaches } from "../actor.ts";
import { compulsionOn } from "../control.ts";
import { EFFECT_WORDS } from "../effect-words.ts";
import { isAsleep } from "../first-wave.ts";
import { regionAt } from "../ground/ground.ts";
import { brushHiding } from "../sight.ts";
import type { Champion, Effect } from "../state.ts";
import { reasonFor } from "./choice.ts";
import { deedOf } from "./explain.ts";
import { Sources } from "./sources.ts";
import { lossIn, reportIn, type Subject, type Sweep } from "./subject.ts";

/** What follows its name: what it is doing now, and the main reason. */
export function summaryOf(subject: Subject): Wording {
	const { actor } = subject;
	const effect = compulsionOn(actor) ?? actor.unit.effects.at(-1);
	const doing = actor.target ? pursuitOf(actor.target, subject) : activityOf(subject);
	return effect ? say`${doing}. ${underEffect(effect, subject)}.` : say`${doing}.`;
}

function pursuitOf(target: Actor, { actor, from, choice }: Subject): Wording {
	const isInRange = reaches(actor, target, actor.kind.attackRange);
	const pursuit = `is ${isInRange ? "attacking" : "going for"} ${nameOf(target.id)}`;
	if (compulsionOn(actor)) return pursuit;
	if (actor.unit.champion?.order) return `${pursuit}, as ordered`;
	return choice ? say`${pursuit}. Why it chose that one: ${reasonFor(choice, from)}` : pursuit;
}

function activityOf(subject: Subject): Wording {
	const { actor, from, sweep } = subject;
	const { champion, target, goal } = actor.unit;
	if (target !== null) return `has just seen its target, ${nameOf(target)}, die`;
	if (compulsionOn(actor) && goal) return "is running";
	if (champion?.order) return say`${obedienceOf(champion, subject)}${coverOf(subject)}`;
	if (isAsleep(actor)) {
		return say`is marching asleep, until an enemy comes within ${from.range("wakeUpRange")}`;
	}
	if (sweep === undefined) return "is about to make up its mind";
	const passedUp =
		lossIn(sweep) ??
		reportIn(sweep, "lane.region.drop", "lane.region.no-acquire", "lane.first.skip-casters");
	const doing = outcomeOf(sweep, subject);
	return passedUp ? say`${doing}. It ${deedOf(passedUp, from)}` : doing;
}

function outcomeOf({ winner, outcome }: Sweep, { actor, from }: Subject): Wording {
	const { lane, waypoint } = outcome.facts;
	if (waypoint !== undefined) return say`is walking toward ${from.waypoint(lane, waypoint)}`;
	if (winner !== "idle" || actor.kind.class !== "structure") return deedOf(outcome, from);
	return say`is watching for an enemy within ${from.range("acquisitionRange")}`;
}

function obedienceOf({ order, slot }: Champion, subject: Subject): Wording {
	const { actor, field, from, order: given } = subject;
	if (order?.kind === "move" && distance(actor.at, order.to) <= actor.radius) {
		return "has arrived where it was sent";
	}
	if (given && given.facts.order === order?.kind) return deedOf(given, from);
	if (order?.kind !== "stand") return "is following an order";
	const isSteered = field.setup.scenario.champions[slot]?.steered;
	return isSteered ? "is waiting for you to steer it" : "is waiting for an order";
}

/** Where it stands, if that may keep enemies off it. */
function coverOf({ actor, field, from }: Subject): Wording {
	const brush = brushHiding(actor, field);
	if (brush !== undefined) return say`. It is hidden in ${from.brush(brush)}`;
	const { ground } = field.setup;
	const region = regionAt(
		ground,
		actor.at,
		ground.regions.map(({ kind }) => kind),
	);
	return region ? say`. It is in ${from.region(region.index)}` : "";
}

/** "Taunted by orange jester 1, for 2 s". */
function underEffect({ kind, caster, fromTick, untilTick }: Effect, { from }: Subject): Wording {
	const its = new Sources(from.setup, caster);
	const { tickSeconds } = from.setup.scenario;
	const ability = its.kind.unit.abilities?.findIndex(
		({ effect, seconds }) =>
			effect === kind && toTicks(seconds, tickSeconds) === untilTick - fromTick,
	);
	return say`${capitalised(EFFECT_WORDS[kind].victim)} by ${nameOf(caster)}, for ${its.ability(ability, "seconds")}`;
}
