import type { Decision, Fact, Facts } from "../shared/trace.ts";
import { capitalised, nameOf } from "./names.ts";
import { LANE_RULES, type LaneRule } from "./rule-ids.ts";
import type { EffectKind } from "./state.ts";

type Wording = Readonly<Record<EffectKind, string>>;

const SPELLS: Wording = {
	taunt: "a taunt",
	fear: "fear",
	flee: "flight",
	"movement-disable": "a root",
	"attack-disable": "a disarm",
};

/** The dots stand for the caster. */
const OBEDIENCE: Wording = {
	taunt: "went for …, who taunted it",
	fear: "ran about in fear of …",
	flee: "fled from …",
	"movement-disable": "can't move: … rooted it",
	"attack-disable": "can't attack: … disarmed it",
};

/** What follows the unit's name. */
const SENTENCES: Readonly<Record<LaneRule, (facts: Facts) => string>> = {
	"lane.controlled": ({ effect, caster }) =>
		inWords(OBEDIENCE, effect).replace("…", () => who(caster)),
	"lane.give-up": ({ target, seconds, ignoreSeconds }) =>
		`gave up on ${who(target)}: no attack in ${time(seconds)}, so it ignores it for ${time(ignoreSeconds)}`,
	"lane.keep-target": ({ target, inAttackRange }) =>
		`kept ${inAttackRange ? "attacking" : "closing on"} ${who(target)}`,
	"lane.acquire": ({ target, candidates }) =>
		`took ${who(target)}: ${whyEasiest(rows(candidates))}`,
	"lane.next-waypoint": ({ waypoint }) => `turned toward ${waypointName(waypoint)}`,
	"lane.walk": ({ waypoint }) => `walked toward ${waypointName(waypoint)}`,
	"lane.idle": () => "stood idle: nothing on its priority list applies",
	"lane.squeeze": () => "began to squeeze past those in its way: it was getting nowhere",
	"lane.interrupt.control": ({ effect, caster }) =>
		`thought again at once: ${who(caster)} cast ${inWords(SPELLS, effect)} on it`,
	"lane.interrupt.call-for-help": explainCall,
	"lane.interrupt.collision": ({ other }) => `bumped into ${who(other)} and thought again`,
	"lane.interrupt.target-died": ({ target }) => `looked for a new target: ${who(target)} died`,
	"lane.lost-sight": ({ target }) => `lost sight of ${who(target)} in the brush`,
	"lane.first.asleep": ({ wakeUpRange }) => `marched asleep: no enemy within ${whole(wakeUpRange)}`,
	"lane.first.wake": ({ actedOnBy, enemy, range }) =>
		actedOnBy
			? `woke: ${who(actedOnBy)} struck it`
			: `woke: ${who(enemy)} came within ${whole(range)}`,
	"lane.first.wide-search": ({ range, usualRange }) =>
		`looked for a first target out to ${whole(range)} (usually ${whole(usualRange)})`,
	"lane.first.distribute": ({ target, candidates }) =>
		`took ${who(target)}: ${whyLeastTargeted(rows(candidates))}`,
	"lane.first.skip-casters": ({ casters }) =>
		`passed over ${list(casters).map(who).join(" and ")}: its first search skips casters`,
	"lane.first.allow-casters": ({ seconds }) =>
		`now accepts casters: it found nothing else for ${time(seconds)}`,
	"lane.first.no-ally-collision": ({ ally }) =>
		`passed through ${who(ally)}: it has yet to reach its first turret`,
	"lane.first.radio-silence": ({ ignored, other }) =>
		`kept radio silence: it ignores ${ignored === "collision" ? "bumps, such as with" : "calls for help, such as from"} ${who(other)}`,
	"lane.first.off.champion-target": ({ enemy }) =>
		`left the first-wave rules: its target, ${who(enemy)}, is a champion`,
	"lane.first.off.champion-call": ({ enemy }) =>
		`left the first-wave rules: a champion, ${who(enemy)}, hit an ally`,
	"lane.first.off.target-died": ({ enemy }) =>
		`left the first-wave rules: its target, ${who(enemy)}, died`,
	"lane.region.no-acquire": ({ enemy, region }) =>
		`ignored ${who(enemy)}, who stands in the ${spaced(region)}`,
	"lane.region.keep": ({ target, region }) =>
		`stayed on ${who(target)}, who now stands in the ${spaced(region)}`,
	"lane.region.drop": ({ target, region }) =>
		`stands in the ${spaced(region)}, so it ${target ? `dropped ${who(target)}` : "took no target"}`,
	"lane.champion.order": explainOrder,
	"lane.champion.cast": ({ effect, victims }) =>
		`cast ${inWords(SPELLS, effect)} on ${crowd(list(victims))}`,
	"lane.champion.retreat": ({ healthShare, isHome }) =>
		isHome
			? "healed at home"
			: `made for home, with ${whole(Number(healthShare) * 100)}% of its health`,
	"lane.champion.escort": ({ ally }) => `kept behind ${who(ally)}, the foremost in its lane`,
};

export function explain({ subject, rule, facts }: Decision): string {
	const known = LANE_RULES.find((id) => id === rule);
	return `${capitalised(nameOf(subject))} ${known ? SENTENCES[known](facts) : rule}`;
}

function whyEasiest([best, ...others]: readonly Facts[]): string {
	if (others.length === 0) return `the only enemy it could take, ${whole(best?.distance)} away`;
	const nearer = others.find(({ distance }) => Number(distance) < Number(best?.distance));
	if (nearer === undefined) return `the easiest of ${others.length + 1} to get to`;
	const obstacle = Number(nearer.walls) > Number(nearer.bodies) ? "a wall is" : "others are";
	return `${who(nearer.id)} is nearer, but ${obstacle} in the way`;
}

function whyLeastTargeted([best, ...others]: readonly Facts[]): string {
	const busier = others.find(({ allies }) => Number(allies) > Number(best?.allies));
	const reason = `${allyCount(Number(best?.allies))} on it`;
	return busier ? `${reason} (${who(busier.id)} had ${whole(busier.allies)})` : reason;
}

function explainCall({ ally, attacker, rank, target, targetRank, answered }: Facts): string {
	if (answered) {
		const ranking = target ? ` (${spaced(rank)} outranks ${spaced(targetRank)})` : "";
		return `turned on ${who(attacker)}: ${who(ally)} called for help${ranking}`;
	}
	const heard = `heard ${who(ally)} call for help`;
	if (target === attacker) return `${heard}, and is already on ${who(attacker)}`;
	return target
		? `${heard}, but did not leave ${who(target)} for ${who(attacker)}`
		: `${heard}, but can't take ${who(attacker)}`;
}

function explainOrder({ order, x, y, target, effect }: Facts): string {
	if (order === "move") return `set off for ${whole(x)}, ${whole(y)}, as ordered`;
	if (order === "cast") return `could not cast ${inWords(SPELLS, effect)}: it has none ready`;
	if (order === "stand") return "stood still, as ordered";
	if (order === "play") return "began to play by itself";
	return target
		? `went for ${who(target)}, as ordered`
		: "could not attack: no such enemy in sight";
}

function inWords(wording: Readonly<Record<string, string>>, effect: Fact | undefined): string {
	return wording[String(effect)] ?? spaced(effect);
}

function waypointName(waypoint: Fact | undefined): string {
	return waypoint === "nexus" ? "the enemy nexus" : `waypoint ${whole(waypoint)}`;
}

function crowd(ids: readonly Fact[]): string {
	if (ids.length === 0) return "nobody";
	return ids.length > 2 ? `${ids.length} enemies` : ids.map(who).join(" and ");
}

function spaced(term: Fact | undefined): string {
	return String(term).replaceAll("-", " ");
}

function allyCount(count: number): string {
	if (count === 0) return "no ally";
	return count === 1 ? "only 1 ally" : `only ${count} allies`;
}

function who(id: Fact | undefined): string {
	return nameOf(String(id));
}

function whole(value: Fact | undefined): number {
	return Math.floor(Number(value) + 0.5);
}

function time(seconds: Fact | undefined): string {
	return `${whole(Number(seconds) * 100) / 100} s`;
}

function list(fact: Fact | undefined): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

function rows(fact: Fact | undefined): Facts[] {
	return list(fact).filter((row): row is Facts => typeof row === "object" && row !== null);
}
