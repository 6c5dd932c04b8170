import type { Decision, Fact, Facts } from "../shared/trace.ts";
import { capitalised, nameOf } from "./names.ts";
import { ARENA_RULES, type ArenaRule } from "./rule-ids.ts";

/** What follows the agent's name. */
const SENTENCES: Readonly<Record<ArenaRule, (facts: Facts, subject: string) => string>> = {
	"arena.plan": ({ actions }) => `locked in ${inRuns(list(actions))}`,
	"arena.resolve.knocked-out": ({ by, lostActions }) =>
		`was knocked out by ${names(by)}, with ${counted(list(lostActions).length, "action")} left in its batch`,
	"arena.resolve.contested": ({ shard, winner, byLot }, subject) =>
		winner === subject
			? `won ${who(shard)}: ${byLot ? "equally near, it drew the lot" : "it was the nearest to finish"}`
			: `lost ${who(shard)} to ${who(winner)}, ${byLot ? "by lot" : "who was nearer"}`,
	"arena.resolve.missed": ({ action, target, gone, shortBy }) =>
		`missed with ${action}: ${who(target)} ${gone ? "had gone" : `was ${figure(shortBy)} m out of range`}`,
	"arena.objective": ({ objective, health, threshold }) =>
		`set out to ${objective}: health ${figure(health)} is above its threshold of ${figure(threshold)}`,
	"arena.survive": ({ health, threshold }) =>
		`set out to survive: health ${figure(health)} is at or below its threshold of ${figure(threshold)}`,
	"arena.attack.target": ({ target, candidates }) =>
		`targeted ${who(target)}: ${oneAmong(list(candidates).length, "nearest", "enemy")}`,
	"arena.attack.strike": ({ attack, target, refused }) =>
		`planned ${attack} on ${who(target)}${whyNot(refused)}`,
	"arena.attack.approach": ({ target, refused }) =>
		`closed on ${who(target)}${whyNot(refused) || ": it has no attack"}`,
	"arena.attack.to-collect": ({ shards }) =>
		`turned to collecting: no target in vision, but ${counted(shards, "shard")}`,
	"arena.collect.gather": ({ shard, distance }) =>
		`planned to collect ${who(shard)}, ${figure(distance)} m away`,
	"arena.collect.approach": ({ shard, shards, distance }) =>
		`headed for ${who(shard)}, ${figure(distance)} m away: ${oneAmong(Number(shards), "nearest", "shard")}`,
	"arena.collect.to-attack": ({ shards, readyInTicks }) =>
		`turned to attacking: ${shards ? `collecting is ready in ${counted(readyInTicks, "tick")}` : "no shard to be had"}`,
	"arena.explore": ({ to, isNew }) =>
		`${isNew ? "found nothing to do, and set off for" : "went on exploring toward"} ${place(to)}`,
	"arena.survive.escape": ({ enemies, cancels, slides }) =>
		`fled ${names(enemies)}${cancels ? " by the widest gap" : ""}${slides ? ", along the wall" : ""}`,
	"arena.survive.escape-nearest": ({ enemy, ignored, slides }) =>
		`fled ${who(enemy)}${slides ? ", along the wall" : ""}${list(ignored).length > 0 ? `, heedless of ${names(ignored)}` : ""}`,
	"arena.survive.calm": () => "saw no enemy, so it may collect or explore",
	"arena.skill.bloodthirsty": ({ target, candidates }) =>
		`targeted ${who(target)}: ${oneAmong(list(candidates).length, "weakest", "enemy")}`,
};

export function explain({ subject, rule, facts }: Decision): string {
	const name = capitalised(nameOf(subject));
	if (typeof facts.why === "string") return `${name} ${facts.why}`;
	const known = ARENA_RULES.find((id) => id === rule);
	return `${name} ${known ? SENTENCES[known](facts, subject) : `followed ${rule}`}`;
}

/** "move ×3, attack, move ×6" */
function inRuns(actions: readonly Fact[]): string {
	const starts = [...actions.keys()].filter((n) => actions[n] !== actions[n - 1]);
	const runs = starts.map((start, n) => {
		const count = (starts[n + 1] ?? actions.length) - start;
		return count === 1 ? `${actions[start]}` : `${actions[start]} ×${count}`;
	});
	return runs.join(", ");
}

function whyNot(refused: Fact | undefined): string {
	const reasons = list(refused)
		.filter(isFacts)
		.map(({ attack, reaches, readyInTicks }) =>
			reaches ? `${attack} is ready in ${counted(readyInTicks, "tick")}` : `${attack} can't reach`,
		);
	return reasons.length > 0 ? `: ${reasons.join(", ")}` : "";
}

function oneAmong(count: number, best: string, noun: string): string {
	return count === 1 ? `the only ${noun} in vision` : `the ${best} of ${count} in vision`;
}

function names(ids: Fact | undefined): string {
	const all = list(ids);
	return all.length > 2 ? `${all.length} enemies` : all.map(who).join(" and ");
}

function who(id: Fact | undefined): string {
	return nameOf(String(id));
}

function counted(count: Fact | undefined, noun: string): string {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function place(point: Fact | undefined): string {
	return isFacts(point) ? `(${figure(point.x)}, ${figure(point.y)})` : "somewhere";
}

/** To one decimal place. */
function figure(value: Fact | undefined): number {
	return Math.floor(Number(value) * 10 + 0.5) / 10;
}

function list(fact: Fact | undefined): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

function isFacts(fact: Fact | undefined): fact is Facts {
	return typeof fact === "object" && fact !== null && !Array.isArray(fact);
}
