import { listIn } from "../../shared/facts.ts";
import { enemiesNamed, listed, nameOf, titleOf } from "../../shared/phrases.ts";
import type { Decision, Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { isLaneRule, type LaneRule } from "../rule-ids.ts";
import type { Setup } from "../setup.ts";
import { placeOf, spellOf, whole } from "./facts.ts";
import { whyEasiest, whyLeastTargeted } from "./reasons.ts";
import { Sources } from "./sources.ts";

/** What follows the unit's name. */
const SENTENCES: Readonly<Record<LaneRule, (facts: Facts, from: Sources) => Wording>> = {
	"lane.controlled": explainObedience,
	"lane.give-up": ({ target }, from) =>
		say`gave up on ${nameOf(target)}: no attack in ${from.giveUp("afterSeconds")}, so it leaves that one alone for ${from.giveUp("ignoreSeconds")}`,
	"lane.keep-target": ({ target, inAttackRange }) =>
		`kept ${inAttackRange ? "attacking" : "closing on"} ${nameOf(target)}`,
	"lane.acquire": (facts, from) => say`took ${nameOf(facts.target)}: ${whyEasiest(facts, from)}`,
	"lane.next-waypoint": ({ lane, waypoint }, from) =>
		say`turned toward ${from.waypoint(lane, waypoint)}`,
	"lane.walk": ({ lane, waypoint }, from) => say`walked toward ${from.waypoint(lane, waypoint)}`,
	"lane.idle": (_, from) =>
		from.kind.class === "structure" && from.kind.behaviour.priorities.includes("acquire")
			? say`kept watch, with no enemy to take within ${from.range("acquisitionRange")}`
			: say`stood idle: nothing on its ${from.behaviour("priority list", "priorities")} applies`,
	"lane.squeeze": (_, from) => {
		const seconds = `${from.kind.behaviour.pathing.squeezeAfterSeconds} s`;
		return say`began to squeeze past those in its way: it got nowhere for ${from.behaviour(seconds, "pathing", "squeezeAfterSeconds")}`;
	},
	"lane.interrupt.control": ({ effect, caster }) =>
		`thought again at once: ${nameOf(caster)} cast ${spellOf(effect)} on it`,
	"lane.interrupt.call-for-help": explainCall,
	"lane.interrupt.collision": ({ other }) => `bumped into ${nameOf(other)} and thought again`,
	"lane.interrupt.target-died": ({ target }) => `looked for a new target: ${nameOf(target)} died`,
	"lane.lost-sight": ({ target, brushIndex }, from) =>
		say`lost sight of ${nameOf(target)} in ${from.brush(brushIndex)}`,
	"lane.first.asleep": (_, from) =>
		say`marched asleep: no enemy within ${from.range("wakeUpRange")}`,
	"lane.first.wake": ({ actedOnBy, enemy }, from) =>
		actedOnBy
			? `woke: ${nameOf(actedOnBy)} struck it`
			: say`woke: ${nameOf(enemy)} came within ${from.range("wakeUpRange")}`,
	"lane.first.wide-search": (_, from) =>
		say`looked for a first target out to ${from.range("firstAcquisitionRange")} (usually ${from.range("acquisitionRange")})`,
	"lane.first.distribute": (facts, from) =>
		say`took ${nameOf(facts.target)}: ${whyLeastTargeted(facts, from)}`,
	"lane.first.skip-casters": ({ casters }, from) =>
		say`passed over ${listed(listIn(casters).map(nameOf))}: ${from.skippingCasters()}`,
	"lane.first.allow-casters": (_, from) =>
		say`now accepts casters: it found nothing else for ${from.allowCasters()}`,
	"lane.first.no-ally-collision": ({ ally }, from) =>
		say`${from.behaviour("passed through", "firstWave", "passThroughAllies")} ${nameOf(ally)}: it has yet to reach its first turret`,
	"lane.first.radio-silence": ({ ignored, other }, from) =>
		say`kept ${from.behaviour("radio silence", "firstWave", "radioSilence")}: it ignored ${ignored === "collision" ? "a bump with" : "a call for help from"} ${nameOf(other)}`,
	"lane.first.off.champion-target": ({ enemy }) =>
		`left the first-wave rules: its target, ${nameOf(enemy)}, is a champion`,
	"lane.first.off.champion-call": ({ enemy }) =>
		`left the first-wave rules: a champion, ${nameOf(enemy)}, hit an ally`,
	"lane.first.off.target-died": ({ enemy }) =>
		`left the first-wave rules: its target, ${nameOf(enemy)}, died`,
	"lane.region.no-acquire": ({ enemy, regionIndex }, from) =>
		say`ignored ${nameOf(enemy)}, who stands in ${from.region(regionIndex)}`,
	"lane.region.keep": ({ target, regionIndex }, from) =>
		say`stayed on ${nameOf(target)}, who now stands in ${from.region(regionIndex)}`,
	"lane.region.drop": ({ target, regionIndex }, from) =>
		say`stands in ${from.region(regionIndex)}, so it ${target ? `dropped ${nameOf(target)}` : "took no target"}`,
	"lane.champion.order": explainOrder,
	"lane.champion.cast": ({ effect, ability, victims }, from) =>
		say`cast ${spellOf(effect)} on ${enemiesNamed(listIn(victims))} within ${from.ability(ability, "range")}, for ${from.ability(ability, "seconds")}`,
	"lane.champion.retreat": ({ healthShare, isHome }, from) =>
		isHome
			? "healed at home"
			: say`made for home, with ${whole(Number(healthShare) * 100)}% of its health: it retreats at ${from.retreatShare()}`,
	"lane.champion.escort": ({ ally }, from) =>
		say`kept ${from.escortGap()} behind ${nameOf(ally)}, the foremost in its lane`,
};

export function explain(decision: Decision, setup: Setup): Wording {
	return say`${titleOf(decision.subject)} ${deedOf(decision, new Sources(setup, decision.subject))}.`;
}

/** The sentence without its subject: "walked toward waypoint 2". */
export function deedOf({ rule, facts }: Decision, from: Sources): Wording {
	return isLaneRule(rule) ? SENTENCES[rule](facts, from) : rule;
}

function explainObedience({ effect, caster }: Facts): string {
	if (effect === "taunt") return `went for ${nameOf(caster)}, who taunted it`;
	if (effect === "fear") return `ran about in fear of ${nameOf(caster)}`;
	if (effect === "flee") return `fled from ${nameOf(caster)}`;
	if (effect === "movement-disable") return `can't move: ${nameOf(caster)} rooted it`;
	return `can't attack: ${nameOf(caster)} disarmed it`;
}

function explainCall(facts: Facts, from: Sources): Wording {
	const { ally, attacker, rank, target, targetRank, answered } = facts;
	if (answered) {
		const ranking = target ? say` (${from.rank(rank)} outranks ${from.rank(targetRank)})` : "";
		return say`turned on ${nameOf(attacker)}: ${nameOf(ally)} called for help${ranking}`;
	}
	const heard = `heard ${nameOf(ally)} call for help`;
	if (target === attacker) return `${heard}, and is already on ${nameOf(attacker)}`;
	return target
		? `${heard}, but did not leave ${nameOf(target)} for ${nameOf(attacker)}`
		: `${heard}, but can't take ${nameOf(attacker)}`;
}

function explainOrder({ order, x, y, target, effect, slot, line }: Facts, from: Sources): Wording {
	const scripted = (text: string, ...path: string[]) =>
		line === undefined
			? text
			: from.scenario(text, "champions", Number(slot), "script", Number(line), ...path);
	const ordered = say`as ${scripted(line === undefined ? "ordered" : "scripted")}`;
	if (order === "move") {
		return say`set off for ${scripted(placeOf(x, y), "to")}, ${ordered}`;
	}
	if (order === "cast") return `could not cast ${spellOf(effect)}: it has none ready`;
	if (order === "stand") return say`stood still, ${ordered}`;
	if (order === "play") return say`began to play by itself, ${ordered}`;
	return target
		? say`went for ${nameOf(target)}, ${ordered}`
		: "could not attack: no such enemy in sight";
}
