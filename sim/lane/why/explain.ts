import type { Decision, Fact, Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { isLaneRule, type LaneRule } from "../rule-ids.ts";
import type { Setup } from "../setup.ts";
import { counted, list, rows, spellOf, titleOf, who, whole } from "./facts.ts";
import { Sources } from "./sources.ts";

/** What follows the unit's name. */
const SENTENCES: Readonly<Record<LaneRule, (facts: Facts, from: Sources) => Wording>> = {
	"lane.controlled": explainObedience,
	"lane.give-up": ({ target }, from) =>
		say`gave up on ${who(target)}: no attack in ${from.giveUp("afterSeconds")}, so it ignores it for ${from.giveUp("ignoreSeconds")}`,
	"lane.keep-target": ({ target, inAttackRange }) =>
		`kept ${inAttackRange ? "attacking" : "closing on"} ${who(target)}`,
	"lane.acquire": (facts, from) => say`took ${who(facts.target)}: ${whyEasiest(facts, from)}`,
	"lane.next-waypoint": ({ lane, waypoint }, from) =>
		say`turned toward ${from.waypoint(lane, waypoint)}`,
	"lane.walk": ({ lane, waypoint }, from) => say`walked toward ${from.waypoint(lane, waypoint)}`,
	"lane.idle": (_, from) =>
		say`stood idle: nothing on its ${from.behaviour("priority list", "priorities")} applies`,
	"lane.squeeze": (_, from) => {
		const seconds = `${from.kind.behaviour.pathing.squeezeAfterSeconds} s`;
		return say`began to squeeze past those in its way: it got nowhere for ${from.behaviour(seconds, "pathing", "squeezeAfterSeconds")}`;
	},
	"lane.interrupt.control": ({ effect, caster }) =>
		`thought again at once: ${who(caster)} cast ${spellOf(effect)} on it`,
	"lane.interrupt.call-for-help": explainCall,
	"lane.interrupt.collision": ({ other }) => `bumped into ${who(other)} and thought again`,
	"lane.interrupt.target-died": ({ target }) => `looked for a new target: ${who(target)} died`,
	"lane.lost-sight": ({ target, brushIndex }, from) =>
		say`lost sight of ${who(target)} in ${from.brush(brushIndex)}`,
	"lane.first.asleep": (_, from) =>
		say`marched asleep: no enemy within ${from.range("wakeUpRange")}`,
	"lane.first.wake": ({ actedOnBy, enemy }, from) =>
		actedOnBy
			? `woke: ${who(actedOnBy)} struck it`
			: say`woke: ${who(enemy)} came within ${from.range("wakeUpRange")}`,
	"lane.first.wide-search": (_, from) =>
		say`looked for a first target out to ${from.range("firstAcquisitionRange")} (usually ${from.range("acquisitionRange")})`,
	"lane.first.distribute": (facts) => `took ${who(facts.target)}: ${whyLeastTargeted(facts)}`,
	"lane.first.skip-casters": ({ casters }, from) =>
		say`passed over ${list(casters).map(who).join(" and ")}: its first search ${from.behaviour("skips casters", "firstWave", "skipCasters")}`,
	"lane.first.allow-casters": (_, from) =>
		say`now accepts casters: it found nothing else for ${from.allowCasters()}`,
	"lane.first.no-ally-collision": ({ ally }, from) =>
		say`${from.behaviour("passed through", "firstWave", "passThroughAllies")} ${who(ally)}: it has yet to reach its first turret`,
	"lane.first.radio-silence": ({ ignored, other }, from) =>
		say`kept ${from.behaviour("radio silence", "firstWave", "radioSilence")}: it ignores ${ignored === "collision" ? "bumps, such as with" : "calls for help, such as from"} ${who(other)}`,
	"lane.first.off.champion-target": ({ enemy }) =>
		`left the first-wave rules: its target, ${who(enemy)}, is a champion`,
	"lane.first.off.champion-call": ({ enemy }) =>
		`left the first-wave rules: a champion, ${who(enemy)}, hit an ally`,
	"lane.first.off.target-died": ({ enemy }) =>
		`left the first-wave rules: its target, ${who(enemy)}, died`,
	"lane.region.no-acquire": ({ enemy, regionIndex }, from) =>
		say`ignored ${who(enemy)}, who stands in ${from.region(regionIndex)}`,
	"lane.region.keep": ({ target, regionIndex }, from) =>
		say`stayed on ${who(target)}, who now stands in ${from.region(regionIndex)}`,
	"lane.region.drop": ({ target, regionIndex }, from) =>
		say`stands in ${from.region(regionIndex)}, so it ${target ? `dropped ${who(target)}` : "took no target"}`,
	"lane.champion.order": explainOrder,
	"lane.champion.cast": ({ effect, ability, victims }, from) =>
		say`cast ${spellOf(effect)} on ${crowd(list(victims))} within ${from.ability(ability, "range")}, for ${from.ability(ability, "seconds")}`,
	"lane.champion.retreat": ({ healthShare, isHome }, from) =>
		isHome
			? "healed at home"
			: say`made for home, with ${whole(Number(healthShare) * 100)}% of its health: it retreats at ${from.retreatShare()}`,
	"lane.champion.escort": ({ ally }, from) =>
		say`kept ${from.escortGap()} behind ${who(ally)}, the foremost in its lane`,
};

export function explain(decision: Decision, setup: Setup): Wording {
	return say`${titleOf(decision.subject)} ${deedOf(decision, new Sources(setup, decision.subject))}`;
}

/** The sentence without its subject: "walked toward waypoint 2". */
export function deedOf({ rule, facts }: Decision, from: Sources): Wording {
	return isLaneRule(rule) ? SENTENCES[rule](facts, from) : rule;
}

export function whyEasiest({ candidates, range }: Facts, from: Sources): Wording {
	const [best, ...others] = rows(candidates);
	if (others.length === 0)
		return say`the only enemy it could take within ${from.searchRange(range)}`;
	const nearer = others.find(({ distance }) => Number(distance) < Number(best?.distance));
	if (nearer === undefined) return `the easiest of ${others.length + 1} to get to`;
	const obstacle = Number(nearer.walls) > Number(nearer.bodies) ? "a wall is" : "others are";
	return `${who(nearer.id)} is nearer, but ${obstacle} in the way`;
}

export function whyLeastTargeted({ candidates }: Facts): string {
	const [best, ...others] = rows(candidates);
	const allies = Number(best?.allies);
	const busier = others.find((other) => Number(other.allies) > allies);
	const reason = `${allies > 0 ? "only " : ""}${counted(allies, "ally", "allies")} on it`;
	return busier ? `${reason} (${who(busier.id)} had ${whole(busier.allies)})` : reason;
}

function explainObedience({ effect, caster }: Facts): string {
	if (effect === "taunt") return `went for ${who(caster)}, who taunted it`;
	if (effect === "fear") return `ran about in fear of ${who(caster)}`;
	if (effect === "flee") return `fled from ${who(caster)}`;
	if (effect === "movement-disable") return `can't move: ${who(caster)} rooted it`;
	return `can't attack: ${who(caster)} disarmed it`;
}

function explainCall(facts: Facts, from: Sources): Wording {
	const { ally, attacker, rank, target, targetRank, answered } = facts;
	if (answered) {
		const ranking = target ? say` (${from.rank(rank)} outranks ${from.rank(targetRank)})` : "";
		return say`turned on ${who(attacker)}: ${who(ally)} called for help${ranking}`;
	}
	const heard = `heard ${who(ally)} call for help`;
	if (target === attacker) return `${heard}, and is already on ${who(attacker)}`;
	return target
		? `${heard}, but did not leave ${who(target)} for ${who(attacker)}`
		: `${heard}, but can't take ${who(attacker)}`;
}

function explainOrder({ order, x, y, target, effect, slot, line }: Facts, from: Sources): Wording {
	const scripted = (text: string, ...path: string[]) =>
		line === undefined
			? text
			: from.scenario(text, "champions", Number(slot), "script", Number(line), ...path);
	const ordered = say`as ${scripted(line === undefined ? "ordered" : "scripted")}`;
	if (order === "move") {
		return say`set off for ${scripted(`${whole(x)}, ${whole(y)}`, "to")}, ${ordered}`;
	}
	if (order === "cast") return `could not cast ${spellOf(effect)}: it has none ready`;
	if (order === "stand") return say`stood still, ${ordered}`;
	if (order === "play") return say`began to play by itself, ${ordered}`;
	return target
		? say`went for ${who(target)}, ${ordered}`
		: "could not attack: no such enemy in sight";
}

function crowd(ids: readonly Fact[]): string {
	if (ids.length === 0) return "nobody";
	return ids.length > 2 ? `${ids.length} enemies` : ids.map(who).join(" and ");
}
