// Keeps the reasons behind a day's offers, which the record forgets as it moves on.
import { embark } from "../embark.ts";
import { type Moment, minionsOf } from "../moment.ts";
import { barTo } from "../offers.ts";
import type { Trip } from "../record.ts";
import { sessionLeftOf } from "./choose.ts";
import { momentIn, secondsOf, type Turn } from "./season.ts";
import type { Candidate } from "./state.ts";

/** Call it once the record has its new offers. */
export function noteDraw(turn: Turn): void {
	const moment = momentIn(turn);
	const minions = minionsOf(moment);
	turn.state.draw = {
		atSeconds: secondsOf(turn),
		offers: moment.record.offers.map((adventure) => ({ adventure, taking: null })),
		barred: [...moment.book.adventures.values()].flatMap((adventure) => {
			const bar = barTo(moment, minions, adventure);
			return bar ? { adventure: adventure.id, ...bar } : [];
		}),
	};
}

/** Call it before the record takes the trip in. */
export function noteTaking(turn: Turn, { minion, adventure }: Trip, isChosen: boolean): void {
	const offer = turn.state.draw?.offers.find((each) => each.adventure === adventure);
	if (!offer) return;
	offer.taking = {
		atSeconds: secondsOf(turn),
		minion,
		choice: isChosen ? { sessionLeftSeconds: sessionLeftOf(turn) } : null,
		candidates: candidatesFor(momentIn(turn), adventure),
	};
}

export function candidatesFor(moment: Moment, adventure: string): Candidate[] {
	return moment.record.minions.flatMap(({ template: minion }): Candidate | [] => {
		const { result } = embark(moment, minion, adventure);
		if (result.kind === "embarked") {
			return { minion, bonus: result.trip.bonus, level: result.trip.level };
		}
		if (result.kind !== "refused") return [];
		const { kind, ...refusal } = result;
		return { minion, ...refusal };
	});
}
