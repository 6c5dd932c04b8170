import { rowsIn } from "../../shared/facts.ts";
import type { Row, Section } from "../../shared/inspection.ts";
import { nameOf, titleOf } from "../../shared/phrases.ts";
import type { Decision, Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { costOf } from "./enemies.ts";
import { whyEasiest, whyLeastTargeted } from "./reasons.ts";
import type { Sources } from "./sources.ts";
import type { Subject } from "./subject.ts";

/** How it came by its target, in words that follow "because". */
export function reasonFor({ rule, facts }: Decision, from: Sources): Wording {
	if (rule === "lane.acquire") return whyEasiest(facts, from);
	if (rule === "lane.first.distribute") return whyLeastTargeted(facts, from);
	return rule === "lane.controlled" ? "of a taunt" : `${nameOf(facts.ally)} called for help`;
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
	const refused = rowsIn(facts.refused).map((each) =>
		rowFor(each.id, whyRefused(each, from), "refused"),
	);
	return [...weighed, ...refused];
}

function whyRefused({ why, regionIndex }: Facts, from: Sources): Wording {
	if (why === "ignored") return say`given up on, so ignored for ${from.giveUp("ignoreSeconds")}`;
	if (why === "unseen") return "hidden in brush";
	return why === "caster" ? from.skippingCasters() : say`stood in ${from.region(regionIndex)}`;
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
