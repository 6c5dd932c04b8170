import { listIn, rowsIn } from "../../shared/facts.ts";
import { listed } from "../../shared/phrases.ts";
import type { Decision, Fact, Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { type AdventureRule, templateOf } from "../rule-ids.ts";
import { refusalWords } from "./refusal-words.ts";
import type { Season } from "./season.ts";
import { type Sources, sourcesOf } from "./sources.ts";
import { amountText, durationText } from "./wording.ts";

interface Context {
	readonly season: Season;
	readonly sources: Sources;
	/** The decision's subject, where that is a minion. */
	readonly minion: ReturnType<Sources["minion"]>;
	/** The one that its facts name. */
	readonly adventure: ReturnType<Sources["adventure"]>;
}

type Sentence = (facts: Facts, context: Context) => Wording;

const SENTENCES: Record<AdventureRule, Sentence> = {
	"adventure.offer": ({ type, chosen, candidates }, { season, sources }) => {
		const { offers } = season.book.board;
		const index = offers.findIndex((each) => each.type === type);
		const count = sources.board(offers[index]?.count ?? 0, "offers", index, "count");
		const names = listIn(chosen).map((id) => sources.adventure(String(id)).name);
		return say`The board draws up to ${count} of type ${String(type)}, from ${listIn(candidates).length} open to the player: ${listed(names)}.`;
	},
	"adventure.cooldown": ({ secondsLeft }, { adventure }) =>
		say`${adventure.name} is passed over: it has ${time(secondsLeft)} left of its ${adventure.cooldown} cooldown.`,
	"adventure.refresh": ({ resetsPassed }, { season, sources }) => {
		if (resetsPassed === null) return "The player's first log-in brings the first offers.";
		const resets = resetsPassed === 1 ? "the daily reset" : `${resetsPassed} daily resets`;
		return say`The player logs in after ${resets} at ${sources.board(season.book.board.resetTime, "resetTime")}, and gets one set of new offers.`;
	},
	"adventure.embark": ({ staminaCost, matchingStats, bonus }, { minion, adventure }) =>
		say`${minion.name} sets out on ${adventure.name} for ${adventure.duration}, at ${adventure.field(Number(staminaCost), "staminaCost")} stamina. Matching stats of ${adventure.match(Number(matchingStats))} give a bonus of ${adventure.bonus(Number(bonus))}.`,
	"adventure.refuse": (facts, { sources }) => refusalWords(sources, facts),
	"adventure.stamina": (facts, { minion }) => {
		const { stamina, maxStamina, had, secondsPassed, partSeconds, clockBehindSeconds } = facts;
		const kept = partSeconds === 0 ? "" : `, with ${time(partSeconds)} kept toward the next`;
		const behind =
			clockBehindSeconds === 0
				? ""
				: ` The clock is ${time(clockBehindSeconds)} behind, which gives and takes nothing.`;
		return say`${minion.name} has ${amount(stamina)} of ${minion.maxStamina(Number(maxStamina))} stamina, from ${amount(had)} and ${time(secondsPassed)} of rest at ${minion.rest} a point${kept}.${behind}`;
	},
	"adventure.hurry": ({ cost, secondsSaved }, { minion, adventure }) =>
		say`The player pays ${adventure.field(Number(cost), "hurryCost")} to bring ${minion.name} back from ${adventure.name} ${time(secondsSaved)} early.`,
	"adventure.claim": ({ character, loot, experience }, { sources, minion, adventure }) => {
		const claimant = character === null ? "The player" : `Character ${character}`;
		const drops = rowsIn(loot).map(({ item, quantity }) => ({
			item: String(item),
			quantity: Number(quantity),
		}));
		return say`${claimant} claims ${sources.loot(drops)} from ${adventure.name}, and ${minion.name} gains ${adventure.gain(Number(experience))}.`;
	},
	"adventure.level-up": (facts, { sources, minion }) => {
		const stats = rowsIn(facts.stats).map(
			({ stat, value }) =>
				say`${minion.stat(String(stat), Number(value))} ${sources.statName(String(stat))}`,
		);
		const room = say`room for ${minion.maxStamina(Number(facts.maxStamina))} stamina`;
		const to = facts.isCap
			? say`${minion.field(Number(facts.to), "levelCap")}, its cap`
			: amount(facts.to);
		return say`${minion.name} rises from level ${amount(facts.from)} to ${to} on passing ${minion.experienceFor(Number(facts.to))} experience, with ${listed([...stats, room])}.`;
	},
	"adventure.tier.include": (facts, context) => {
		const { tiers } = context.sources.rewardSet(String(facts.set));
		const below = listIn(facts.given)
			.slice(1)
			.flatMap((name) => tiers.find((tier) => tier.name === name)?.label ?? []);
		return say`${rolled(facts, context)}, which also gives ${listed(below)}.`;
	},
	"adventure.tier.replace": (facts, context) => say`${rolled(facts, context)}, which stands alone.`,
};

const BY_RULE = new Map(Object.entries(SENTENCES));

export function explainAdventure(season: Season, { rule, subject, facts }: Decision): Wording {
	const sources = sourcesOf(season);
	const minion = sources.minion(templateOf(subject) ?? subject);
	const adventure = sources.adventure(String(facts.adventure));
	return BY_RULE.get(rule)?.(facts, { season, sources, minion, adventure }) ?? rule;
}

function rolled(facts: Facts, { sources, minion }: Context): Wording {
	const { dice, tiers } = sources.rewardSet(String(facts.set));
	const tier = tiers.find(({ name }) => name === facts.tier);
	const reached = tier ? say`${tier.label}, from ${tier.threshold} up` : String(facts.tier);
	return say`${minion.name} rolls ${amount(facts.roll)} on ${dice} with a bonus of ${amount(facts.bonus)} and reaches ${reached}`;
}

function time(seconds?: Fact): string {
	return durationText(Number(seconds));
}

function amount(value?: Fact): string {
	return amountText(Number(value));
}
