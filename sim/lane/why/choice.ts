import { rowsIn } from "../../shared/facts.ts";
import type { Row, Section } from "../../shared/inspection.ts";
import { nameOf, titleOf } from "../../shared/phrases.ts";
import type { Decision, Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { costOf } from "./enemies.ts";
import { whyEasiest, whyLeastTargeted } from "./explain.ts";
import type { Sources } from "./sources.ts";
import type { Subject } from "./subject.ts";

const REFUSALS: Readonly<Record<string, string>> = {
	ignored: "given up on",
	unseen: "hidden in brush",
};

/** How it came by its target, in a few words. */
export function reasonFor({ rule, facts }: Decision, from: Sources): Wording {
	if (rule === "lane.acquire") return whyEasiest(facts, from);
	if (rule === "lane.first.distribute") return whyLeastTargeted(facts);
	return rule === "lane.controlled" ? "it was taunted" : `${nameOf(facts.ally)} called for help`;
}

/** What it weighed at the moment that it took its target. */
export function choiceOfTarget({ actor, from, choice }: Subject): Section[] {
	if (choice === undefined || choice.rule === "lane.controlled") return [];
	const title = `When it took ${nameOf(actor.target?.id)}`;
	const isCall = choice.rule === "lane.interrupt.call-for-help";
	return [{ title, rows: isCall ? ranksIn(choice.facts, from) : candidatesIn(choice, from) }];
}

function candidatesIn({ rule, facts }: Decision, from: Sources): Row[] {
	const weighed = rowsIn(facts.candidates).map((candidate, place) =>
		rowFor(
			candidate.id,
			costOf(candidate, rule === "lane.first.distribute", from),
			place === 0 ? "won" : "passed",
		),
	);
	const refused = rowsIn(facts.refused).map(({ id, why, regionIndex }) =>
		rowFor(id, REFUSALS[String(why)] ?? say`stood in ${from.region(regionIndex)}`, "refused"),
	);
	return [...weighed, ...refused];
}

function ranksIn({ ally, attacker, rank, target, targetRank }: Facts, from: Sources): Row[] {
	const called = rowFor(attacker, say`hit ${nameOf(ally)}: ${from.rank(rank)}`, "won");
	if (!target) return [called];
	return [
		called,
		rowFor(target, say`its old target, outranked: ${from.rank(targetRank)}`, "passed"),
	];
}

function rowFor(
	id: Facts[string] | undefined,
	detail: Wording,
	verdict: "won" | "passed" | "refused",
): Row {
	return { label: titleOf(id), figure: String(id), detail, verdict };
}
