import type { AdventuresScenario } from "../../generated/content.ts";
import { toTicks } from "../../shared/ticks.ts";
import type { AdventureResult, ClaimedTrip } from "../events.ts";
import { minionsOf, momentOf } from "../moment.ts";
import { rested } from "../stamina.ts";
import { clockOf, type Season, secondsOf, shownSecondsOf, type Turn } from "./season.ts";
import type { Life } from "./state.ts";

/** Across the part in view, besides those taken as a minion's stamina is spent. */
const STAMINA_SAMPLES = 96;

export function lifeOf({ state }: Turn, template: string): Life | undefined {
	return state.timeline.lives.find((life) => life.template === template);
}

export function worthOf({ prices }: Season, loot: ClaimedTrip["loot"]): number {
	return loot.reduce((sum, { item, quantity }) => sum + quantity * (prices.get(item) ?? 0), 0);
}

/** Call it once the record has taken the result in. */
export function noteResult(turn: Turn, result: AdventureResult): void {
	const { timeline } = turn.state;
	const atSeconds = secondsOf(turn);
	if (result.kind === "up-to-date") return;
	if (result.kind === "refused") {
		timeline.refusals.push({ atSeconds });
		return;
	}
	timeline.writes.push({ atSeconds, isRefresh: result.kind === "refreshed" });
	noteMinions(turn);
	if (!("trip" in result)) return;

	const life = lifeOf(turn, result.trip.minion);
	if (!life) return;
	if (result.kind === "embarked") {
		const { number, adventure, startSeconds, endSeconds } = result.trip;
		const span = { fromSeconds: atSeconds, untilSeconds: atSeconds + endSeconds - startSeconds };
		life.lastTrip = number;
		life.trips.push({ ...span, adventure, savedSeconds: 0, claim: null });
		return;
	}
	const bar = life.trips.at(-1);
	if (!bar) return;
	if (result.kind === "hurried") bar.savedSeconds = Math.max(0, bar.untilSeconds - atSeconds);
	else bar.claim = { atSeconds, worth: worthOf(turn.season, result.loot) };
	bar.untilSeconds = Math.min(bar.untilSeconds, atSeconds);
}

/** Notes each minion's stamina and level, where they are news. */
export function noteMinions(turn: Turn): void {
	const atSeconds = secondsOf(turn);
	const moment = momentOf(turn.season.book, turn.state.record, clockOf(turn));
	for (const minion of minionsOf(moment)) {
		const { template } = minion.owned;
		const life = lifeOf(turn, template) ?? beginLife(turn, template);
		const { level } = minion.level;
		const points = rested(moment, minion).stamina;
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
		life.trips = life.trips.filter(({ claim }) => !claim || isInView(claim));
		// The last sample out of view still says where the line starts.
		life.stamina.splice(
			0,
			life.stamina.findLastIndex((sample) => !isInView(sample)),
		);
	}
}

function beginLife({ state }: Turn, template: string): Life {
	const life = { template, lastTrip: 0, trips: [], stamina: [], levels: [] };
	state.timeline.lives.push(life);
	return life;
}
