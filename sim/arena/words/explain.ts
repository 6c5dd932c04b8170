import { isFacts, listIn, rowsIn } from "../../shared/facts.ts";
import {
	asSentence,
	counted,
	enemiesNamed,
	joined,
	nameOf,
	rounded,
	titleOf,
} from "../../shared/phrases.ts";
import type { Decision, Fact, Facts } from "../../shared/trace.ts";
import { length } from "../../shared/vector.ts";
import { type Citation, say, type Wording } from "../../shared/wording.ts";
import { type ArenaRule, isArenaRule } from "../rule-ids.ts";
import type { Setup } from "../setup.ts";
import { percent, place } from "./amounts.ts";
import { healthAgainstThreshold, type Subject, waiting, whyRefused } from "./reasons.ts";
import { runsOf } from "./runs.ts";
import { fromKind, statOf } from "./sources.ts";

const SENTENCES: Readonly<Record<ArenaRule, (facts: Facts, subject: Subject) => Wording>> = {
	"arena.plan": ({ actions }) => `locked in ${inRuns(listIn(actions))}`,
	"arena.resolve.knocked-out": ({ by, lostActions }) =>
		`was knocked out by ${enemiesNamed(listIn(by))}, with ${counted(listIn(lostActions).length, "action")} left in its batch`,
	"arena.resolve.contested": ({ shard, winner, byLot }, { profile }) =>
		winner === profile.id
			? `won ${nameOf(shard)}: ${byLot ? "equally near, it drew the lot" : "it was the nearest to finish"}`
			: `lost ${nameOf(shard)} to ${nameOf(winner)}, ${byLot ? "by lot" : "who was nearer"}`,
	"arena.resolve.missed": explainMiss,
	"arena.by-hand": ({ objective, healthThreshold }) =>
		`was told to ${objective ?? `survive at ${percent(Number(healthThreshold))} health or less`}, from its next batch`,
	"arena.objective": (facts, subject) =>
		say`set out to ${objectiveIn(facts, subject)}: ${healthAgainstThreshold(facts, "above", subject)}`,
	"arena.survive": (facts, subject) =>
		say`set out to survive: ${healthAgainstThreshold(facts, "at or below", subject)}`,
	"arena.attack.target": ({ target, candidates }, subject) =>
		say`targeted ${nameOf(target)}: ${oneAmong(listIn(candidates).length, "nearest", "enemy", subject)}`,
	"arena.attack.strike": (facts, subject) =>
		say`planned ${attackNamed(facts.attack, subject)} on ${nameOf(facts.target)}${whyNot(facts, subject)}`,
	"arena.attack.approach": (facts, subject) =>
		say`closed on ${nameOf(facts.target)}${whyNot(facts, subject) || ": it has no attack"}`,
	"arena.attack.to-collect": ({ shards }, subject) =>
		say`turned to collecting: no target ${inVision(subject)}, but ${counted(Number(shards), "shard")}`,
	"arena.collect.gather": ({ shard }, { profile }) =>
		say`planned to collect ${nameOf(shard)} for ${statOf(profile, "collectSeconds")}: it is within its range of ${statOf(profile, "collectRange")}`,
	"arena.collect.approach": ({ shard, shards }, subject) =>
		say`headed for ${nameOf(shard)}: ${oneAmong(Number(shards), "nearest", "shard", subject)}`,
	"arena.collect.to-attack": ({ shards, readyInTicks }, { profile, setup }) =>
		shards
			? say`turned to attacking: collecting ${waiting(Number(readyInTicks), [statOf(profile, "collectCooldownSeconds")], setup)}`
			: "turned to attacking: no shard to be had",
	"arena.explore": ({ to, isNew }) =>
		`${isNew ? "found nothing to do, and set off for" : "went on exploring toward"} ${place(to)}`,
	"arena.survive.escape": (facts, subject) =>
		say`fled ${enemiesNamed(listIn(facts.enemies))}${alongWall(facts)}${facts.cancels ? byWidestGap(facts, subject) : ""}`,
	"arena.survive.escape-nearest": (facts) =>
		`fled ${nameOf(facts.enemy)}${alongWall(facts)}${listIn(facts.ignored).length > 0 ? `, heedless of ${enemiesNamed(listIn(facts.ignored))}` : ""}`,
	"arena.survive.calm": (_, subject) =>
		say`saw no enemy ${inVision(subject)}, so it may collect or explore`,
	"arena.skill.bloodthirsty": ({ target, candidates }, subject) =>
		say`targeted ${nameOf(target)}: ${oneAmong(listIn(candidates).length, "weakest", "enemy", subject)}`,
};

export function explain(decision: Decision, setup: Setup): Wording {
	return asSentence(say`${titleOf(decision.subject)} ${deedOf(decision, setup)}`);
}

/** What follows the agent's name. */
export function deedOf({ subject, rule, facts }: Decision, setup: Setup): Wording {
	if (typeof facts.why === "string") return facts.why;
	const profile = setup.profiles.get(subject);
	if (!profile || !isArenaRule(rule)) return `followed ${rule}`;
	return SENTENCES[rule](facts, { profile, setup });
}

/** "move ×3, attack, move ×6" */
function inRuns(actions: readonly Fact[]): string {
	return runsOf(actions, String)
		.map(({ first, count }) => (count === 1 ? `${first}` : `${first} ×${count}`))
		.join(", ");
}

function objectiveIn({ objective, byHand }: Facts, { profile }: Subject): Citation | string {
	const isGiven = isFacts(byHand) && byHand.objective !== undefined;
	return isGiven ? `${objective}, as told` : fromKind(profile, String(objective), "objective");
}

function indexOf(attack: Fact | undefined, { profile }: Subject): number {
	return profile.stats.attacks.findIndex(({ id }) => id === attack);
}

function attackNamed(attack: Fact | undefined, subject: Subject): Citation | string {
	const index = indexOf(attack, subject);
	return index < 0 ? String(attack) : fromKind(subject.profile, String(attack), "attacks", index);
}

function whyNot(facts: Facts, subject: Subject): Wording {
	const reasons = rowsIn(facts.refused).flatMap((refusal) => {
		const index = indexOf(refusal.attack, subject);
		if (index < 0) return [];
		return [say`${String(refusal.attack)} ${whyRefused(refusal, facts, index, subject)}`];
	});
	return reasons.length > 0 ? say`: ${joined(reasons, "; ")}` : "";
}

function explainMiss({ action, target, gone, shortBy }: Facts, subject: Subject): Wording {
	const { profile, setup } = subject;
	const isAttack = setup.profiles.has(String(target));
	const miss = isAttack ? say`missed with ${attackNamed(action, subject)}` : "failed to collect";
	if (gone) return say`${miss}: ${nameOf(target)} had gone`;
	const range = isAttack
		? statOf(profile, "attackRange", indexOf(action, subject))
		: statOf(profile, "collectRange");
	const gap = rounded(Number(shortBy));
	return say`${miss}: ${nameOf(target)} was ${gap > 0 ? `${gap} m` : "just"} beyond its range of ${range}`;
}

function alongWall({ slides }: Facts): string {
	return slides ? ", along the wall" : "";
}

function byWidestGap({ mean }: Facts, { profile }: Subject): Wording {
	const { cancelShare } = profile.stats.escape;
	const left = isFacts(mean) ? length({ x: Number(mean.x), y: Number(mean.y) }) : 0;
	const limit = fromKind(profile, percent(cancelShare), "escape", "cancelShare");
	return say`, by the widest gap: their directions cancel to ${rounded(100 * left)}%, within ${limit}`;
}

function inVision({ profile }: Subject): Wording {
	return say`within its vision of ${statOf(profile, "visionRange")}`;
}

function oneAmong(count: number, best: string, noun: string, subject: Subject): Wording {
	return say`${count === 1 ? `the only ${noun}` : `the ${best} of ${count}`} ${inVision(subject)}`;
}
