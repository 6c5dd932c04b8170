import { rollRewardSet } from "../loot/roll-reward-set.ts";
import { stream } from "../shared/random.ts";
import type { ClaimedTrip } from "./events.ts";
import { capOf, levelWith } from "./growth.ts";
import { type GrownMinion, type Moment, minionCalled, type Verdict } from "./moment.ts";
import { type Trip, withMinion } from "./record.ts";
import { refuse, refuseMissingTrip } from "./refuse.ts";
import { subjectOf } from "./rule-ids.ts";
import { rested } from "./stamina.ts";

/** Pays for a trip whose time is up, and removes it, so that it pays once. */
export function claim(moment: Moment, number: number, character?: string): Verdict {
	const { record, now } = moment;
	const trip = record.trips.find((each) => each.number === number);
	if (!trip) return refuseMissingTrip(record, number);
	if (now < trip.endSeconds) {
		return refuse({ reason: "too-early", secondsLeft: trip.endSeconds - now });
	}

	// A minion whose template was removed on the way still brings its loot home.
	const minion = minionCalled(moment, trip.minion);
	const experience = minion ? experienceFor(minion, trip) : 0;
	const reward = rollLoot(moment, trip);
	moment.report?.("adventure.claim", subjectOf(trip.minion), {
		adventure: trip.adventure,
		trip: number,
		character: character ?? null,
		secondsWaited: now - trip.endSeconds,
		experience,
		...reward,
	});
	const after = minion && gain(moment, minion, experience);
	return {
		result: { kind: "claimed", trip, experience, level: after?.level ?? trip.level, ...reward },
		changes: {
			minions: after ? withMinion(record, after.owned) : record.minions,
			trips: record.trips.filter((each) => each !== trip),
		},
	};
}

/** None is saved up past the cap, and none is taken from a minion that a retuned cap leaves above it. */
function experienceFor({ owned, growth }: GrownMinion, trip: Trip): number {
	const toCap = Math.max(0, capOf(growth).experience - owned.experience);
	return Math.min(trip.experience, toCap);
}

function gain(moment: Moment, minion: GrownMinion, gained: number) {
	// Stamina is counted first, or time spent full would fill the new level's larger store.
	const owned = { ...rested(moment, minion), experience: minion.owned.experience + gained };
	const { level, maxStamina, stats } = levelWith(minion.growth, owned.experience);
	if (level > minion.level.level) {
		moment.report?.("adventure.level-up", subjectOf(owned.template), {
			from: minion.level.level,
			to: level,
			isCap: level === capOf(minion.growth).level,
			experience: owned.experience,
			maxStamina,
			stats: [...stats].map(([stat, value]) => ({ stat, value })),
		});
	}
	return { owned, level };
}

/** Each trip has luck of its own, so no retry, wait or change of character rolls it afresh. */
function rollLoot(moment: Moment, trip: Trip): Pick<ClaimedTrip, "roll" | "tier" | "loot"> {
	const { book, record, now, trace } = moment;
	const adventure = book.adventures.get(trip.adventure);
	const set = book.rewardSet(trip.rewardSet) ?? (adventure && book.rewardSet(adventure.rewardSet));
	if (!set) return { roll: null, tier: null, loot: [] };
	const { score, tier, drops } = rollRewardSet(
		set,
		stream(record.seed, record.region, record.player, "loot", trip.number),
		{ bonus: trip.bonus, level: trip.level },
		trace && { trace, tick: now, subject: subjectOf(trip.minion) },
	);
	const loot = [...drops].map(([item, quantity]) => ({ item, quantity }));
	return { roll: score - trip.bonus, tier: tier ?? null, loot };
}
