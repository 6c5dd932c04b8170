import type { Adventure, PlayerKind } from "../../generated/content.ts";
import { embark, freeSlotsOf } from "../embark.ts";
import type { Trip } from "../record.ts";
import { momentIn, type Season, secondsOf, type Turn } from "./season.ts";
import type { Able } from "./state.ts";

export type Taste = Pick<PlayerKind, "picks" | "sends">;

/** Higher is better. */
const PICKS: Record<Taste["picks"], (adventure: Adventure, sessionLeft: number) => number> = {
	longest: ({ durationSeconds }) => durationSeconds,
	shortest: ({ durationSeconds }) => -durationSeconds,
	"most-experience": ({ experience }) => experience,
	// Those that fit score above 0 and the others below, each in order of length.
	"to-fit": (adventure, sessionLeft) =>
		fitsIn(adventure, sessionLeft) ? adventure.durationSeconds : -1 / adventure.durationSeconds,
};

const SENDS: Record<Taste["sends"], (candidate: Able) => number> = {
	"best-match": ({ bonus }) => bonus,
	"lowest-level": ({ level }) => -level,
	"highest-level": ({ level }) => level,
};

/** For a scenario with no player, as a player kind's defaults are. */
const PLAIN_TASTE: Taste = { picks: "longest", sends: "best-match" };

export function tasteOf({ player }: Season): Taste {
	return player ?? PLAIN_TASTE;
}

/**
 * The trip that the player likes best of those that would be allowed. Ties go to the earlier offer,
 * and then to the minion that was collected first.
 */
export function chooseTrip(turn: Turn): Pick<Trip, "minion" | "adventure"> | undefined {
	const moment = momentIn(turn);
	if (freeSlotsOf(moment) === 0) return undefined;
	const { picks, sends } = tasteOf(turn.season);
	const sessionLeft = sessionLeftOf(turn);
	const liking = (adventure: Adventure) => PICKS[picks](adventure, sessionLeft);
	const offers = moment.record.offers.flatMap((id) => moment.book.adventures.get(id) ?? []);
	for (const { id } of offers.sort((a, b) => liking(b) - liking(a))) {
		const allowed = moment.record.minions.flatMap(({ template }) => {
			const { result } = embark(moment, template, id);
			return result.kind === "embarked" ? result.trip : [];
		});
		const [best] = allowed.sort((a, b) => meritOf(sends, b) - meritOf(sends, a));
		if (best) return { minion: best.minion, adventure: id };
	}
	return undefined;
}

export function meritOf(sends: Taste["sends"], candidate: Able): number {
	return SENDS[sends](candidate);
}

export function fitsIn({ durationSeconds }: Adventure, sessionLeft: number): boolean {
	return durationSeconds <= sessionLeft;
}

export function sessionLeftOf(turn: Turn): number {
	const habit = turn.state.session?.habit;
	return habit ? habit.untilSeconds - secondsOf(turn) : 0;
}
