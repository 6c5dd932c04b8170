import type { Content } from "../../generated/content.ts";
import type { Decision, Fact, Facts } from "../../shared/trace.ts";
import type { AdventureRefusal } from "../events.ts";
import { type AdventureRule, templateOf } from "../rule-ids.ts";
import { amountText, durationText, listText, nameIn } from "./wording.ts";

interface Names {
	/** The decision's subject. */
	readonly who: string;
	adventure(id?: Fact): string;
	stat(id?: Fact): string;
	item(id?: Fact): string;
}

type Sentence = (facts: Facts, names: Names) => string;

const SENTENCES: Record<AdventureRule, Sentence> = {
	"adventure.offer": ({ type, chosen, candidates }, { adventure }) =>
		`Of ${listOf(candidates).length} of type ${type} open to the player, the board offers ${listText(listOf(chosen).map(adventure))}.`,
	"adventure.cooldown": (facts, { adventure }) =>
		`${adventure(facts.adventure)} is passed over: it is on cooldown for ${time(facts.secondsLeft)} more.`,
	"adventure.refresh": ({ resetsPassed }) =>
		resetsPassed === null
			? "The player's first log-in brings the first offers."
			: `The player logs in after ${resetsPassed === 1 ? "the daily reset" : `${resetsPassed} daily resets`}, and gets one set of new offers.`,
	"adventure.embark": (facts, { who, adventure }) =>
		`${who} sets out on ${adventure(facts.adventure)} for ${time(facts.durationSeconds)}, at ${facts.staminaCost} stamina. Matching stats of ${amount(facts.matchingStats)} give a bonus of ${facts.bonus}.`,
	"adventure.refuse": (facts, names) =>
		`${attempt(facts, names)}: ${BY_REASON.get(String(facts.reason))?.(facts, names)}.`,
	"adventure.stamina": (facts, { who }) =>
		`${who} has ${facts.stamina} of ${facts.maxStamina} stamina, from ${facts.had} and ${time(facts.secondsPassed)} of rest${facts.partSeconds === 0 ? "" : `, with ${time(facts.partSeconds)} kept toward the next point`}.${facts.clockBehindSeconds === 0 ? "" : ` The clock is ${time(facts.clockBehindSeconds)} behind, which gives and takes nothing.`}`,
	"adventure.hurry": (facts, { who, adventure }) =>
		`The player pays ${facts.cost} to bring ${who} back from ${adventure(facts.adventure)} ${time(facts.secondsSaved)} early.`,
	"adventure.claim": (facts, { who, adventure, item }) => {
		const loot = rowsOf(facts.loot).map((drop) => `${drop.quantity} × ${item(drop.item)}`);
		const claimant = facts.character === null ? "The player" : `Character ${facts.character}`;
		return `${claimant} claims ${listText(loot)} from ${adventure(facts.adventure)}, and ${who} gains ${amount(facts.experience)} experience.`;
	},
	"adventure.level-up": (facts, { who, stat }) => {
		const stats = rowsOf(facts.stats).map((each) => `${amount(each.value)} ${stat(each.stat)}`);
		return `${who} rises from level ${facts.from} to ${facts.to}${facts.isCap ? ", its cap" : ""}, with ${listText([...stats, `room for ${facts.maxStamina} stamina`])}.`;
	},
	"adventure.tier.include": (facts, { who }) =>
		`${rolled(who, facts)}, which also gives ${listText(listOf(facts.given).slice(1).map(quoted))}.`,
	"adventure.tier.replace": (facts, { who }) => `${rolled(who, facts)}, which stands alone.`,
};

const REASONS: Record<AdventureRefusal["reason"], Sentence> = {
	"unknown-minion": () => "the player has no such minion",
	"already-owned": () => "the player has it already",
	"not-offered": ({ adventure }) => (adventure === "" ? "no offer is left" : "it is not on offer"),
	"minion-away": () => "it is on another trip",
	"no-free-slot": ({ slots }) => `no slot is free, of ${slots}`,
	"level-too-low": ({ has, needs }) => `it is level ${has}, and must be ${needs}`,
	"level-too-high": ({ has, most }) => `it is level ${has}, and may be ${most} at most`,
	"wrong-rarity": ({ has, needs }) =>
		`it is ${has}, and must be ${listText(listOf(needs).map(String), "or")}`,
	"stat-too-low": (facts, { stat }) =>
		`it has ${amount(facts.has)} ${stat(facts.stat)}, and needs ${facts.needs}`,
	"too-tired": ({ has, needs }) => `it has ${has} stamina, and needs ${needs}`,
	"cannot-afford": ({ has, needs }) => `it costs ${needs}, and the player has ${has}`,
	"unknown-trip": () => "no such trip was begun",
	"already-claimed": () => "it has been paid already",
	"already-over": () => "it is over already",
	"cannot-hurry": () => "it has no hurry cost",
	"too-early": ({ secondsLeft }) => `it has ${time(secondsLeft)} to go`,
};

const BY_RULE = new Map(Object.entries(SENTENCES));
const BY_REASON = new Map(Object.entries(REASONS));

export function explainAdventure(content: Content, { rule, subject, facts }: Decision): string {
	const template = templateOf(subject);
	const names: Names = {
		who: template === undefined ? "The player" : nameIn(content.minionTemplates, template),
		adventure: (id) => nameIn(content.adventures, String(id)),
		stat: (id) => nameIn(content.minionStats, String(id)),
		item: (id) => nameIn(content.items, String(id)),
	};
	return BY_RULE.get(rule)?.(facts, names) ?? `${names.who}: ${rule}`;
}

function attempt({ kind, adventure, trip }: Facts, names: Names): string {
	if (kind === "recruit") return `${names.who} can't be recruited`;
	if (kind !== "embark")
		return `The player can't ${kind} ${trip === 0 ? "a trip" : `trip ${trip}`}`;
	return `${names.who} can't set out${adventure === "" ? "" : ` on ${names.adventure(adventure)}`}`;
}

function rolled(who: string, { roll, bonus, tier }: Facts): string {
	return `${who} rolls ${roll} with a bonus of ${bonus} and reaches ${quoted(tier)}`;
}

function quoted(name?: Fact): string {
	return `“${name}”`;
}

function time(seconds?: Fact): string {
	return durationText(Number(seconds));
}

function amount(value?: Fact): string {
	return amountText(Number(value));
}

function listOf(fact?: Fact): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

function rowsOf(fact?: Fact): Facts[] {
	return listOf(fact).filter(
		(row): row is Facts => typeof row === "object" && row !== null && !Array.isArray(row),
	);
}
