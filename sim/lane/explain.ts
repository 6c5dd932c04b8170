import type { Decision, Fact, Facts } from "../shared/trace.ts";
import { capitalised, nameOf } from "./names.ts";
import { LANE_RULES, type LaneRule } from "./rule-ids.ts";

/** What follows the minion's name. */
const SENTENCES: Readonly<Record<LaneRule, (facts: Facts) => string>> = {
	"lane.give-up": ({ target, seconds, ignoreSeconds }) =>
		`gave up on ${who(target)}: no attack in ${time(seconds)}, so it ignores it for ${time(ignoreSeconds)}`,
	"lane.keep-target": ({ target, inAttackRange }) =>
		`kept ${inAttackRange ? "attacking" : "closing on"} ${who(target)}`,
	"lane.acquire": ({ target, candidates }) =>
		`took ${who(target)}: ${whyEasiest(rows(candidates))}`,
	"lane.next-waypoint": ({ waypoint }) => `turned toward waypoint ${whole(waypoint)}`,
	"lane.walk": ({ waypoint }) => `walked toward waypoint ${whole(waypoint)}`,
	"lane.idle": () => "stood idle: nothing on its priority list applies",
	"lane.interrupt.call-for-help": explainCall,
	"lane.interrupt.collision": ({ other }) => `bumped into ${who(other)} and thought again`,
	"lane.interrupt.target-died": ({ target }) => `looked for a new target: ${who(target)} died`,
	"lane.first.asleep": ({ wakeUpRange }) => `marched asleep: no enemy within ${whole(wakeUpRange)}`,
	"lane.first.wake": ({ hitBy, enemy, range }) =>
		hitBy ? `woke: ${who(hitBy)} hit it` : `woke: ${who(enemy)} came within ${whole(range)}`,
	"lane.first.wide-search": ({ range, usualRange }) =>
		`looked for a first target out to ${whole(range)} (usually ${whole(usualRange)})`,
	"lane.first.distribute": ({ target, candidates }) =>
		`took ${who(target)}: ${whyLeastTargeted(rows(candidates))}`,
	"lane.first.skip-casters": ({ casters }) =>
		`passed over ${list(casters).map(who).join(" and ")}: its first search skips casters`,
	"lane.first.allow-casters": ({ seconds }) =>
		`now accepts casters: it found nothing else for ${time(seconds)}`,
	"lane.first.radio-silence": ({ ignored, other }) =>
		`ignored ${ignored === "collision" ? "a bump with" : "a call for help from"} ${who(other)}: the first wave keeps radio silence`,
	"lane.first.off.target-died": ({ target }) =>
		`left the first-wave rules: its target, ${who(target)}, died`,
};

export function explain({ subject, rule, facts }: Decision): string {
	const known = LANE_RULES.find((id) => id === rule);
	return `${capitalised(nameOf(subject))} ${known ? SENTENCES[known](facts) : rule}`;
}

function whyEasiest([best, ...others]: readonly Facts[]): string {
	if (others.length === 0) return `the only enemy it could take, ${whole(best?.distance)} away`;
	const nearer = others.find(({ distance }) => Number(distance) < Number(best?.distance));
	return nearer
		? `${who(nearer.id)} is nearer, but harder to get to`
		: `the easiest of ${others.length + 1} to get to`;
}

function whyLeastTargeted([best, ...others]: readonly Facts[]): string {
	const busier = others.find(({ allies }) => Number(allies) > Number(best?.allies));
	const reason = `${allyCount(Number(best?.allies))} on it`;
	return busier ? `${reason} (${who(busier.id)} had ${whole(busier.allies)})` : reason;
}

function explainCall({ ally, attacker, target, answered }: Facts): string {
	if (answered) return `turned on ${who(attacker)}: ${who(ally)} called for help`;
	const heard = `heard ${who(ally)} call for help`;
	if (target === attacker) return `${heard}, and is already on ${who(attacker)}`;
	return target
		? `${heard}, but did not leave ${who(target)} for ${who(attacker)}`
		: `${heard}, but can't take ${who(attacker)}`;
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
