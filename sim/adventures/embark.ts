import type { Adventure } from "../generated/content.ts";
import { figureAt, MAX_FIGURE, type MinionLevel, statOf } from "./growth.ts";
import { type GrownMinion, type Moment, minionCalled, type Verdict } from "./moment.ts";
import { type Trip, withMinion } from "./record.ts";
import { refuse } from "./refuse.ts";
import { unmetRequirement } from "./requirements.ts";
import { subjectOf } from "./rule-ids.ts";
import { rested } from "./stamina.ts";

/** Sends a free minion that meets the requirements and has the stamina. */
export function embark(moment: Moment, template: string, id: string): Verdict {
	const { book, record, now } = moment;
	const minion = minionCalled(moment, template);
	if (!minion) return refuse({ reason: "unknown-minion" });
	const adventure = book.adventures.get(id);
	if (!adventure || !record.offers.includes(id)) return refuse({ reason: "not-offered" });
	if (record.trips.some((trip) => trip.minion === template)) {
		return refuse({ reason: "minion-away" });
	}
	if (freeSlotsOf(moment) === 0) return refuse({ reason: "no-free-slot", slots: book.board.slots });
	const unmet = unmetRequirement(adventure, minion);
	if (unmet) return refuse(unmet);
	const ready = rested(moment, minion);
	const { staminaCost } = adventure;
	if (ready.stamina < staminaCost) {
		return refuse({ reason: "too-tired", has: ready.stamina, needs: staminaCost });
	}

	const trip = tripFor(moment, minion, adventure);
	const stamina = ready.stamina - staminaCost;
	moment.report?.("adventure.embark", subjectOf(template), {
		adventure: id,
		trip: trip.number,
		durationSeconds: adventure.durationSeconds,
		staminaCost,
		staminaLeft: stamina,
		matchingStats: matchOf(minion.level, adventure),
		bonus: trip.bonus,
	});
	return {
		result: { kind: "embarked", trip },
		changes: {
			minions: withMinion(record, { ...ready, stamina }),
			offers: record.offers.filter((offer) => offer !== id),
			recent: [...record.recent, { adventure: id, atSeconds: now }],
			trips: [...record.trips, trip],
			tripsStarted: trip.number,
		},
	};
}

/** A trip holds its slot until it is claimed. */
export function freeSlotsOf({ book, record }: Moment): number {
	return Math.max(0, book.board.slots - record.trips.length);
}

function tripFor({ book, record, now }: Moment, minion: GrownMinion, adventure: Adventure): Trip {
	const curve = adventure.bonus && book.curve(adventure.bonus.curve);
	return {
		number: record.tripsStarted + 1,
		minion: minion.owned.template,
		adventure: adventure.id,
		startSeconds: now,
		endSeconds: now + adventure.durationSeconds,
		hurryCost: adventure.hurryCost ?? null,
		experience: adventure.experience,
		rewardSet: adventure.rewardSet,
		bonus: curve ? Math.floor(figureAt(curve, matchOf(minion.level, adventure), -MAX_FIGURE)) : 0,
		level: minion.level.level,
	};
}

/** The sum of the minion's stats that match the adventure. */
export function matchOf(level: MinionLevel, { bonus }: Adventure): number {
	return (bonus?.stats ?? []).reduce((sum, stat) => sum + statOf(level, stat), 0);
}
