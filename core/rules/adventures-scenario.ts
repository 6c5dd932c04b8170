import { DAY } from "../../sim/adventures/clock.ts";
import { rosterOf, tickOfCue } from "../../sim/adventures/scenario/season.ts";
import type { AdventuresScenario, Content } from "../../sim/generated/content.ts";
import { toTicks } from "../../sim/shared/ticks.ts";
import type { Fault } from "../problem.ts";
import { repeatsIn } from "./repeats.ts";
import type { ContentRule } from "./rule.ts";

/** A year of minutes fits. */
const MAX_TICKS = 600_000;
/** At worst a player weighs every offer for every minion at every look. */
const MAX_CHOICES = 10_000_000;

export const adventuresScenarioCanBePlayed: ContentRule = {
	collection: "scenarios",
	check: (content) =>
		(content.scenarios ?? [])
			.filter((scenario) => scenario.kind === "adventures")
			.flatMap((scenario) =>
				[
					...sizeFaults(content, scenario),
					...minionFaults(content, scenario),
					...lateEvents(scenario),
				].map((fault) => ({ ...fault, id: scenario.id })),
			),
};

function sizeFaults(content: Content, scenario: AdventuresScenario): Fault[] {
	const ticks = ticksOf(scenario);
	if (ticks > MAX_TICKS) {
		const message = `This run lasts ${count(ticks)} ticks, and the limit is ${count(MAX_TICKS)}. Shorten it, or lengthen the tick.`;
		return [{ code: "limit", path: ["days"], message }];
	}
	const board = content.adventureBoards?.find(({ id }) => id === scenario.board);
	const player = content.playerKinds?.find(({ id }) => id === scenario.player);
	if (!board || !player) return [];
	const looksADay = sum(
		player.sessions.map(({ minutes }) => minutes / player.lookEveryMinutes + 2),
	);
	const looks = Math.min(ticks, Math.ceil(looksADay * scenario.days));
	const offers = sum(board.offers.map((offer) => offer.count));
	const minions = rosterOf(scenario, board.starters).length;
	if (looks * offers * minions <= MAX_CHOICES) return [];
	const message = `${player.name} would weigh ${offers} offers for ${minions} minions up to ${count(looks)} times, and the limit is ${count(MAX_CHOICES)} choices. Shorten the run, or have the player look less often.`;
	return [{ code: "limit", path: ["days"], message }];
}

function* minionFaults(content: Content, { minions }: AdventuresScenario): Generator<Fault> {
	for (const [index, template] of repeatsIn(minions.map((minion) => minion.template))) {
		const message = `The player already has '${template}', and can't have two.`;
		yield { code: "rule", path: ["minions", index, "template"], message };
	}
	for (const [index, minion] of minions.entries()) {
		const template = content.minionTemplates?.find(({ id }) => id === minion.template);
		if (!template || minion.level <= template.levelCap) continue;
		const message = `The level cap of ${template.name} is ${template.levelCap}, so it will start there.`;
		yield { code: "rule", severity: "warning", path: ["minions", index, "level"], message };
	}
}

function* lateEvents(scenario: AdventuresScenario): Generator<Fault> {
	for (const [index, cue] of scenario.events.entries()) {
		if (tickOfCue(cue, scenario.tickSeconds) < ticksOf(scenario)) continue;
		const message = `The run is over by ${cue.time} on day ${cue.day}, so this never happens.`;
		yield { code: "rule", severity: "warning", path: ["events", index], message };
	}
}

function ticksOf({ days, tickSeconds }: AdventuresScenario): number {
	return toTicks(days * DAY, tickSeconds);
}

function sum(values: readonly number[]): number {
	return values.reduce((total, value) => total + value, 0);
}

function count(value: number): string {
	return value.toLocaleString("en-US");
}
