import { freeSlotsOf } from "./embark.ts";
import { type GrownMinion, type Moment, minionsOf, momentOf } from "./moment.ts";
import type { AdventureRecord, Trip } from "./record.ts";
import type { AdventureRulebook } from "./rulebook.ts";
import { rested } from "./stamina.ts";

/** What a player sees. It is plain JSON with no seed in it, so it can go to a client. */
export interface AdventureView {
	readonly minions: readonly MinionView[];
	readonly offers: readonly string[];
	readonly trips: readonly (Trip & { readonly isOver: boolean })[];
	readonly freeSlots: number;
	readonly nextTimerSeconds: number | null;
}

export interface MinionView {
	readonly template: string;
	readonly level: number;
	readonly experience: number;
	/** The total that the next level takes, or null at the cap. */
	readonly nextLevelExperience: number | null;
	readonly stats: Readonly<Record<string, number>>;
	/** Whole points. */
	readonly stamina: number;
	readonly maxStamina: number;
	/** When the next point comes, or null if it is full. */
	readonly nextStaminaSeconds: number | null;
}

/** A record as it stands at a time. Looking changes nothing, so there is nothing to store. */
export function viewAdventures(
	book: AdventureRulebook,
	record: AdventureRecord,
	nowSeconds: number,
): AdventureView {
	const moment = momentOf(book, record, nowSeconds);
	const { offers, trips } = moment.record;
	return {
		minions: minionsOf(moment).map((minion) => viewMinion(moment, minion)),
		offers: offers.filter((id) => book.adventures.has(id)),
		trips: trips.map((trip) => ({ ...trip, isOver: trip.endSeconds <= moment.now })),
		freeSlots: freeSlotsOf(moment),
		nextTimerSeconds: nextTimerOf(record, moment.now),
	};
}

export function nextTimerOf({ trips }: AdventureRecord, now: number): number | null {
	const ends = trips.map((trip) => trip.endSeconds).filter((end) => end > now);
	return ends.length === 0 ? null : Math.min(...ends);
}

function viewMinion(moment: Moment, minion: GrownMinion): MinionView {
	const { template, levels } = minion.growth;
	const { level, stats, maxStamina } = minion.level;
	const { experience, stamina, staminaAtSeconds } = rested(moment, minion);
	return {
		template: template.id,
		level,
		experience,
		nextLevelExperience: levels[level]?.experience ?? null,
		stats: Object.fromEntries(stats),
		stamina,
		maxStamina,
		nextStaminaSeconds: stamina < maxStamina ? staminaAtSeconds + template.secondsPerStamina : null,
	};
}
