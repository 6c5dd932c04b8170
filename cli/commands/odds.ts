import { chanceBetween, type Distribution, distributionOf } from "../../core/odds/distribution.ts";
import { type Odds, oddsOf } from "../../core/odds/odds.ts";
import { type Outcome as DiceOutcome, outcomesOf } from "../../core/odds/outcomes.ts";
import { parseAddress } from "../../core/project/address.ts";
import { type Result, refuse, succeed } from "../../core/result.ts";
import { closestName, didYouMean } from "../../core/suggest.ts";
import { parseDice } from "../../sim/dice/parse-dice.ts";
import { type Inputs, inputValue } from "../../sim/loot/inputs.ts";
import type { Call, Subcommand } from "../command.ts";
import { openContent } from "../content.ts";
import { figure, percent, readNumber } from "../figures.ts";
import { repeatable, setOption } from "../options.ts";
import { blameContent, type Outcome, type Report } from "../outcome.ts";
import { playedRecord } from "../played-record.ts";
import { columns } from "../print.ts";

/** No sum of dice has more results than this, so only a range is ever binned in JSON. */
const MOST_LISTED = 20_000;
const MOST_BINS = 200;
const MOST_PRINTED = 100;
const BAR_LENGTH = 40;
const KINDS = ["lootTables", "rewardSets"] as const;
const WANTED = "a loot table or a reward set";
const RECORDS = "Name a record as lootTables/ID or rewardSets/ID.";

interface Options {
	readonly with?: readonly string[];
}

export const command: Subcommand<Options> = {
	declare: (syntax) =>
		syntax
			.argument("<dice-or-record>", "such as 4d6kh3, lootTables/ore or rewardSets/expedition")
			.addOption(repeatable("--with <input=number>", "an input from the game, such as bonus=2"))
			.addOption(setOption()),

	run(call) {
		const [subject = ""] = call.args;
		if (subject.includes("/")) return recordReport(call, subject);
		if (call.options.with || call.options.set) {
			return refuse(`--with and --set apply to a record, not to dice. ${RECORDS}`);
		}
		return diceReport(subject);
	},
};

function diceReport(text: string): Outcome<Report> {
	const dice = parseDice(text);
	if (!dice.ok)
		return refuse(/^[a-z]{2}/i.test(text) ? `${dice.message}\n${RECORDS}` : dice.message);
	const distribution = distributionOf(dice.value);
	return succeed({ text: diceText(distribution), json: diceJson(distribution) });
}

function diceJson(distribution: Distribution): object {
	const isWide = distribution.max - distribution.min >= MOST_LISTED;
	const outcomes = outcomesOf(distribution, isWide ? MOST_BINS : MOST_LISTED).map(
		({ value, upTo, ways, p }) => ({ value, ...(isWide && { upTo }), ways: `${ways}`, p }),
	);
	return { mean: distribution.mean(), total: `${distribution.total}`, outcomes };
}

function diceText(distribution: Distribution): string {
	const { min, max } = distribution;
	const outcomes = outcomesOf(distribution, MOST_PRINTED);
	const likeliest = Math.max(...outcomes.map(({ p }) => p));
	const row = ({ value, upTo, p }: DiceOutcome) => [
		value === upTo ? `${value}` : `${value}..${upTo}`,
		percent(p),
		percent(chanceBetween(distribution, value, max)),
		"█".repeat(Math.round((BAR_LENGTH * p) / likeliest)).padEnd(BAR_LENGTH),
	];
	const table = columns([["Result", "Chance", "At least"], ...outcomes.map(row)]);
	return `From ${min} to ${max}, with a mean of ${figure(distribution.mean(), 6)}.\n\n${table}`;
}

async function recordReport(call: Call<Options>, text: string): Promise<Outcome<Report>> {
	const address = parseAddress(text);
	if (!address.ok) return address;
	const { collection, id, path } = address.value;
	if (id === undefined || path.length > 0) return refuse(`'${text}' is not a record. ${RECORDS}`);
	const inputs = readInputs(call.options.with ?? []);
	if (!inputs.ok) return inputs;
	const opened = await openContent(call);
	if (!opened.ok) return opened;
	const played = playedRecord(opened.value.compilation, { collection, id }, KINDS, WANTED);
	if (!played.ok) return played;
	const odds = oddsOf(played.value.content, { collection: played.value.kind, id }, inputs.value);
	if (!odds.ok) return blameContent(`${text} can't be used. ${odds.message}`);

	const read = odds.value.inputs;
	for (const name of Object.keys(inputs.value).filter((given) => !read.includes(given))) {
		call.note(
			`Nothing in ${text} reads the input '${name}'.${didYouMean(closestName(name, read))}`,
		);
	}
	return succeed({ text: oddsText(odds.value, inputs.value), json: odds.value });
}

function readInputs(pairs: readonly string[]): Result<Inputs> {
	const inputs: [string, number][] = [];
	for (const pair of pairs) {
		const split = pair.lastIndexOf("=");
		const value = split > 0 ? readNumber(pair.slice(split + 1)) : undefined;
		if (value === undefined) {
			return refuse(`--with takes an input and a number, such as bonus=2, not '${pair}'.`);
		}
		inputs.push([pair.slice(0, split), value]);
	}
	return succeed(Object.fromEntries(inputs));
}

function oddsText({ tiers, underFirstTier, items, inputs }: Odds, given: Inputs): string {
	const settings = inputs.map((name) => `${name}=${inputValue(given, name)}`);
	const tierRows = [
		...(underFirstTier > 0 ? [["(no tier)", percent(underFirstTier)]] : []),
		...tiers.map(({ name, p }) => [name, percent(p)]),
	];
	const itemRows = items.map(({ item, chance, mean }) => [item, percent(chance), figure(mean, 4)]);
	return [
		...(settings.length > 0 ? [`With ${settings.join(", ")}`] : []),
		...(tierRows.length > 0 ? [columns([["Tier", "Chance"], ...tierRows])] : []),
		items.length > 0 ? columns([["Item", "At least one", "Mean"], ...itemRows]) : "No items.",
	].join("\n\n");
}
