import type { Adventure, PlayerKind } from "../../generated/content.ts";
import { embark } from "../embark.ts";
import { momentOf } from "../moment.ts";
import type { Trip } from "../record.ts";
import { clockOf, secondsOf, type Turn } from "./season.ts";

export type Taste = Pick<PlayerKind, "picks" | "sends">;

/** Higher is better. */
const PICKS: Record<Taste["picks"], (adventure: Adventure, sessionLeft: number) => number> = {
	longest: ({ durationSeconds }) => durationSeconds,
	shortest: ({ durationSeconds }) => -durationSeconds,
	"most-experience": ({ experience }) => experience,
	// Those that fit score above 0 and the others below, each in order of length.
	"to-fit": ({ durationSeconds }, sessionLeft) =>
		durationSeconds <= sessionLeft ? durationSeconds : -1 / durationSeconds,
};

const SENDS: Record<Taste["sends"], (trip: Trip) => number> = {
	"best-match": ({ bonus }) => bonus,
	"lowest-level": ({ level }) => -level,
	"highest-level": ({ level }) => level,
};

/**
 * The trip that the player likes best of those that would be allowed. Ties go to the earlier offer,
 * and then to the minion that was collected first.
 */
export function chooseTrip(turn: Turn, { picks, sends }: Taste): Trip | undefined {
	const { book } = turn.season;
	const { record, session } = turn.state;
	const moment = momentOf(book, record, clockOf(turn));
	const sessionLeft = session?.habit ? session.habit.untilSeconds - secondsOf(turn) : 0;
	const liking = (adventure: Adventure) => PICKS[picks](adventure, sessionLeft);
	const offers = record.offers.flatMap((id) => book.adventures.get(id) ?? []);
	for (const adventure of offers.sort((a, b) => liking(b) - liking(a))) {
		const allowed = record.minions.flatMap(({ template }) => {
			const { result } = embark(moment, template, adventure.id);
			return result.kind === "embarked" ? result.trip : [];
		});
		const [best] = allowed.sort((a, b) => SENDS[sends](b) - SENDS[sends](a));
		if (best) return best;
	}
	return undefined;
}
