import { joined, nameOf } from "../../shared/phrases.ts";
import { distance } from "../../shared/vector.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { type Actor, reaches } from "../actor.ts";
import { isUnder } from "../control.ts";
import { isAsleep } from "../first-wave.ts";
import { regionAt } from "../ground/ground.ts";
import { brushHiding } from "../sight.ts";
import type { Champion } from "../state.ts";
import { reasonFor } from "./choice.ts";
import { effectsOn } from "./effects.ts";
import { deedOf } from "./explain.ts";
import { placeOf } from "./facts.ts";
import { lossIn, reportIn, type Subject, type Sweep } from "./subject.ts";

/** What follows its name: what it is doing now, and the main reason. */
export function summaryOf(subject: Subject): Wording {
	const { target } = subject.actor;
	const doing = target ? pursuitOf(target, subject) : activityOf(subject);
	return say`${joined([doing, ...effectsOn(subject)], ". ")}.`;
}

function pursuitOf(target: Actor, { actor, from, choice, obeys }: Subject): Wording {
	const pursuit = `${pressureOn(target, actor)} ${nameOf(target.id)}`;
	if (obeys) return pursuit;
	if (actor.unit.champion?.order) return `${pursuit}, as ordered`;
	return choice ? say`${pursuit}, chosen because ${reasonFor(choice, from)}` : pursuit;
}

function pressureOn(target: Actor, actor: Actor): string {
	if (reaches(actor, target, actor.kind.attackRange)) {
		return isUnder(actor.unit, "attack-disable") ? "can't attack" : "is attacking";
	}
	return isUnder(actor.unit, "movement-disable") ? "can't get to" : "is going for";
}

function activityOf(subject: Subject): Wording {
	const { actor, from, sweep, obeys } = subject;
	const { champion, target, goal } = actor.unit;
	if (target !== null) return `has just seen its target, ${nameOf(target)}, die`;
	if (obeys && goal) return isUnder(actor.unit, "movement-disable") ? "can't run" : "is running";
	if (champion?.order) return say`${obedienceOf(champion, subject)}${coverOf(subject)}`;
	if (isAsleep(actor)) {
		return say`is ${goal ? "marching " : ""}asleep, until an enemy comes within ${from.range("wakeUpRange")}`;
	}
	if (sweep === undefined) return "is about to make up its mind";
	const passedUp =
		lossIn(sweep) ??
		reportIn(sweep, "lane.region.drop", "lane.region.no-acquire", "lane.first.skip-casters");
	const doing = outcomeOf(sweep, subject);
	return passedUp ? say`${doing}. It ${deedOf(passedUp, from)}` : doing;
}

function outcomeOf({ winner, outcome }: Sweep, { actor, from }: Subject): Wording {
	const { lane, waypoint, attacker, target } = outcome.facts;
	if (waypoint !== undefined) {
		const walking = isUnder(actor.unit, "movement-disable") ? "can't walk" : "is walking";
		return say`${walking} toward ${from.waypoint(lane, waypoint)}`;
	}
	// Without the interrupt, a target's death leaves it standing.
	if (winner === "keep-target" || winner === "acquire" || winner === "call") {
		return `has lost ${nameOf(attacker ?? target)}, and waits for its next sweep`;
	}
	return deedOf(outcome, from);
}

function obedienceOf({ order, slot }: Champion, subject: Subject): Wording {
	const { actor, field, from, order: given } = subject;
	if (order?.kind === "move" && distance(actor.at, order.to) <= actor.radius) {
		return "has arrived where it was sent";
	}
	if (given && given.facts.order === order?.kind) return deedOf(given, from);
	if (order?.kind === "move")
		return `is heading for ${placeOf(order.to.x, order.to.y)}, as ordered`;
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
