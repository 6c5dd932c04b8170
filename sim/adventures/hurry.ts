import type { Moment, Verdict } from "./moment.ts";
import { refuse, refuseMissingTrip } from "./refuse.ts";
import { subjectOf } from "./rule-ids.ts";

/** Ends a trip now. The wallet is the game's, which takes the `cost` as it stores the record. */
export function hurry({ record, now, report }: Moment, number: number, funds: number): Verdict {
	const trip = record.trips.find((each) => each.number === number);
	if (!trip) return refuseMissingTrip(record, number);
	if (trip.endSeconds <= now) return refuse({ reason: "already-over" });
	const cost = trip.hurryCost;
	if (cost === null) return refuse({ reason: "cannot-hurry" });
	const canAfford = funds >= cost;
	if (!canAfford) return refuse({ reason: "cannot-afford", has: funds, needs: cost });

	report?.("adventure.hurry", subjectOf(trip.minion), {
		adventure: trip.adventure,
		trip: number,
		cost,
		secondsSaved: trip.endSeconds - now,
	});
	const hurried = { ...trip, endSeconds: now };
	return {
		result: { kind: "hurried", trip: hurried, cost },
		changes: { trips: record.trips.map((each) => (each === trip ? hurried : each)) },
	};
}
