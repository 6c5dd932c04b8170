import type { Facts, Trace } from "../shared/trace.ts";
import { claim } from "./claim.ts";
import { embark } from "./embark.ts";
import type { AdventureEvent, AdventureOutcome, AdventureRefusal } from "./events.ts";
import { hurry } from "./hurry.ts";
import { type Moment, momentOf, type Verdict } from "./moment.ts";
import { logIn } from "./offers.ts";
import type { AdventureRecord } from "./record.ts";
import { recruit } from "./recruit.ts";
import { PLAYER, subjectOf } from "./rule-ids.ts";
import type { AdventureRulebook } from "./rulebook.ts";
import { nextTimerOf } from "./view.ts";

/**
 * The whole system. It reads no clock and changes nothing that it is given, so it is safe to call
 * again, or only to ask what would happen. In the trace, a decision's `tick` is its time in seconds.
 */
export function applyAdventureEvent(
	book: AdventureRulebook,
	record: AdventureRecord,
	event: AdventureEvent,
	nowSeconds: number,
	trace?: Trace,
): AdventureOutcome {
	const moment = momentOf(book, record, nowSeconds, trace);
	const { now } = moment;
	const { result, changes } = judge(moment, event);
	if (result.kind === "refused") reportRefusal(moment, event, result);
	const after = changes
		? { ...moment.record, ...changes, revision: record.revision + 1, changedAtSeconds: now }
		: record;
	return {
		record: after,
		changed: after !== record,
		result,
		nextTimerSeconds: nextTimerOf(after, now),
	};
}

function judge(moment: Moment, event: AdventureEvent): Verdict {
	switch (event.kind) {
		case "log-in":
			return logIn(moment);
		case "recruit":
			return recruit(moment, event.minion);
		case "embark":
			return embark(moment, event.minion, event.adventure);
		case "hurry":
			return hurry(moment, event.trip, event.funds);
		case "claim":
			return claim(moment, event.trip, event.character);
		default:
			throw new RangeError(`${JSON.stringify(event satisfies never)} is not an adventure event.`);
	}
}

function reportRefusal(moment: Moment, event: AdventureEvent, refusal: AdventureRefusal): void {
	if (!moment.report) return;
	const facts = refusalFacts(moment.record, event, refusal);
	const subject = typeof facts.minion === "string" ? subjectOf(facts.minion) : PLAYER;
	moment.report("adventure.refuse", subject, facts);
}

/** What was asked and why not, with the minion and the adventure of a trip that it names. */
export function refusalFacts(
	{ trips }: AdventureRecord,
	event: AdventureEvent,
	refusal: AdventureRefusal,
): Facts {
	const trip = trips.find(({ number }) => "trip" in event && number === event.trip);
	return { ...(trip && { minion: trip.minion, adventure: trip.adventure }), ...refusal, ...event };
}
