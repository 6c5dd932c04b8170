import type { Metrics } from "../../shared/simulation.ts";
import { DAY, HOUR } from "../clock.ts";
import { secondsOf, type Turn } from "./season.ts";
import { minionsAtCap, worthOf } from "./timeline.ts";

export function seasonMetrics(turn: Turn): Metrics {
	const { season, state } = turn;
	const { tally, record, timeline } = state;
	const days = secondsOf(turn) / DAY;
	const hoursLoggedIn = tally.secondsLoggedIn / HOUR;
	const capDays = minionsAtCap(turn).map(({ atSeconds }) => atSeconds / DAY);
	const levels = timeline.lives.reduce((sum, life) => sum + (life.levels.at(-1)?.level ?? 0), 0);
	const items = tally.loot.reduce((sum, { quantity }) => sum + quantity, 0);
	return {
		// Until a minion gets there, it is the days so far: the least that the answer can be.
		daysToLevelCap: Math.min(days, ...capDays),
		reachedLevelCap: capDays.length > 0 ? 1 : 0,
		minionsAtCap: capDays.length,
		meanLevel: per(levels, timeline.lives.length),
		adventuresPerDay: per(tally.claims, days),
		experiencePerDay: per(tally.experience, days),
		itemsPerDay: per(items, days),
		lootWorthPerDay: per(worthOf(season, tally.loot), days),
		spendingPerDay: per(tally.spent, days),
		hoursLoggedIn,
		storeWrites: record.revision,
		writesPerHourLoggedIn: per(record.revision, hoursLoggedIn),
	};
}

function per(amount: number, divisor: number): number {
	return divisor === 0 ? 0 : amount / divisor;
}
