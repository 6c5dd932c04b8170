import type { AdventuresScenario, MinionTemplate } from "../../generated/content.ts";
import { toTicks } from "../../shared/ticks.ts";
import { refusalFacts } from "../apply-event.ts";
import { WEEK } from "../clock.ts";
import type { AdventureEvent, AdventureResult, ClaimedTrip } from "../events.ts";
import { minionsOf } from "../moment.ts";
import { staminaOf } from "../stamina.ts";
import { momentIn, type Season, secondsOf, shownSecondsOf, type Turn } from "./season.ts";
import type { Life, TripBar } from "./state.ts";

/** Across the part in view, besides those taken as a minion's stamina is spent. */
const STAMINA_SAMPLES = 96;

export interface Capped {
	readonly template: MinionTemplate;
	readonly atSeconds: number;
}

export function lifeOf({ state }: Turn, template: string): Life | undefined {
	return state.timeline.lives.find((life) => life.template === template);
}

export function worthOf({ prices }: Season, loot: ClaimedTrip["loot"]): number {
	return loot.reduce((sum, { item, quantity }) => sum + quantity * (prices.get(item) ?? 0), 0);
}

/** Call it once the record has taken the result in. */
export function noteResult(turn: Turn, event: AdventureEvent, result: AdventureResult): void {
	const { timeline } = turn.state;
	const atSeconds = secondsOf(turn);
	if (result.kind === "up-to-date") return;
	if (result.kind === "refused") {
		timeline.refusals.push({ atSeconds, facts: refusalFacts(turn.state.record, event, result) });
		return;
	}
	timeline.writes.push({ atSeconds, isRefresh: result.kind === "refreshed" });
	noteMinions(turn);
	if (!("trip" in result)) return;

	const life = lifeOf(turn, result.trip.minion);
	if (!life) return;
	if (result.kind === "embarked") {
		const { number, adventure, startSeconds, endSeconds, bonus, level } = result.trip;
		const span = { fromSeconds: atSeconds, untilSeconds: atSeconds + endSeconds - startSeconds };
		life.lastTrip = number;
		life.trips.push({ ...span, adventure, savedSeconds: 0, bonus, level, claim: null });
		return;
	}
	const bar = life.trips.at(-1);
	if (!bar) return;
	if (result.kind === "hurried") bar.savedSeconds = Math.max(0, bar.untilSeconds - atSeconds);
	else noteClaim(turn, life, bar, result);
	bar.untilSeconds = Math.min(bar.untilSeconds, atSeconds);
}

function noteClaim(turn: Turn, { weeks }: Life, bar: TripBar, claimed: ClaimedTrip): void {
	const { trip, experience, roll, tier, loot } = claimed;
	const atSeconds = secondsOf(turn);
	bar.claim = { atSeconds, experience, roll, tier, loot };

	const week = Math.floor(atSeconds / WEEK);
	while (weeks.length < week) weeks.push([0, 0]);
	const [trips, worth] = weeks[week] ?? [0, 0];
	weeks[week] = [trips + 1, worth + worthOf(turn.season, loot)];

	const { finds } = turn.state.timeline;
	const priceOf = (found?: { item: string }) => (found && turn.season.prices.get(found.item)) ?? 0;
	const [dearest] = loot.toSorted((a, b) => priceOf(b) - priceOf(a));
	if (dearest && priceOf(dearest) > priceOf(finds.at(-1))) {
		finds.push({ atSeconds, minion: trip.minion, item: dearest.item });
	}
}

/** The minion that got to its cap first, and when. Of several at once, the first collected. */
export function firstAtCap(turn: Turn): Capped | undefined {
	return minionsAtCap(turn).sort((a, b) => a.atSeconds - b.atSeconds)[0];
}

export function minionsAtCap(turn: Turn): Capped[] {
	return [...turn.season.roster.values()].flatMap(({ template }) => {
		const latest = lifeOf(turn, template.id)?.levels.at(-1);
		return latest?.level === template.levelCap ? { template, atSeconds: latest.atSeconds } : [];
	});
}

/** Notes each minion's stamina and level, where they are news. */
export function noteMinions(turn: Turn): void {
	const atSeconds = secondsOf(turn);
	const moment = momentIn(turn);
	for (const minion of minionsOf(moment)) {
		const { template } = minion.owned;
		const life = lifeOf(turn, template) ?? beginLife(turn, template);
		const { level } = minion.level;
		const points = staminaOf(moment, minion);
		if (life.levels.at(-1)?.level !== level) life.levels.push({ atSeconds, level });
		if (life.stamina.at(-1)?.points !== points) life.stamina.push({ atSeconds, points });
	}
}

export function ticksBetweenSamples(scenario: AdventuresScenario): number {
	return toTicks(shownSecondsOf(scenario) / STAMINA_SAMPLES, scenario.tickSeconds);
}

/** The timeline only watches: the record is the same with or without it. */
export function scrollTimeline(turn: Turn): void {
	const { season, state } = turn;
	if (state.tick % ticksBetweenSamples(season.scenario) !== 0) return;
	noteMinions(turn);

	const oldest = secondsOf(turn) - season.shownSeconds;
	const isInView = ({ atSeconds }: { atSeconds: number }) => atSeconds >= oldest;
	const { timeline } = state;
	timeline.sessions = timeline.sessions.filter(({ untilSeconds }) => untilSeconds >= oldest);
	timeline.writes = timeline.writes.filter(isInView);
	timeline.refusals = timeline.refusals.filter(isInView);
	for (const life of timeline.lives) {
		const lastClaimed = life.trips.findLast(({ claim }) => claim);
		life.trips = life.trips.filter(
			(bar) => !bar.claim || isInView(bar.claim) || bar === lastClaimed,
		);
		// The last sample out of view still says where the line starts.
		life.stamina.splice(
			0,
			life.stamina.findLastIndex((sample) => !isInView(sample)),
		);
	}
}

function beginLife({ state }: Turn, template: string): Life {
	const life = { template, lastTrip: 0, trips: [], stamina: [], levels: [], weeks: [] };
	state.timeline.lives.push(life);
	return life;
}
