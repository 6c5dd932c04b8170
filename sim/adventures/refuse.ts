import type { AdventureRefusal } from "./events.ts";
import type { Verdict } from "./moment.ts";
import type { AdventureRecord } from "./record.ts";

/** Says why, and changes nothing. */
export function refuse(refusal: AdventureRefusal): Verdict {
	return { result: { kind: "refused", ...refusal } };
}

/** Only a claim removes a trip, so a number that was given out and is gone has been paid. */
export function refuseMissingTrip({ tripsStarted }: AdventureRecord, number: number): Verdict {
	const wasStarted = Number.isInteger(number) && number >= 1 && number <= tripsStarted;
	return refuse({ reason: wasStarted ? "already-claimed" : "unknown-trip" });
}
