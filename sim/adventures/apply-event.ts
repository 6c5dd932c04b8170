import type { Trace } from "../shared/trace.ts";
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
	const trip = moment.record.trips.find(({ number }) => "trip" in event && number === event.trip);
	const minion = "minion" in event ? event.minion : trip?.minion;
	const subject = minion === undefined ? PLAYER : subjectOf(minion);
	moment.report("adventure.refuse", subject, { ...refusal, ...event });
}
