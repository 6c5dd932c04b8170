import type { AdventureBoard, AdventureBoardOffersItem } from "../generated/content.ts";
import { stream } from "../shared/random.ts";
import { DAY, secondsOfDay } from "./clock.ts";
import { type Moment, minionsOf, type Verdict } from "./moment.ts";
import type { AdventureRecord } from "./record.ts";
import { unmetRequirement } from "./requirements.ts";
import { sampleReservoir } from "./reservoir.ts";
import { PLAYER } from "./rule-ids.ts";

/** Only a log-in brings new offers, so they never change while the player is looking. */
export function logIn(moment: Moment): Verdict {
	const { book, record, now } = moment;
	const today = dayOf(book.board, now);
	const { offeredAtSeconds } = record;
	const resetsPassed =
		offeredAtSeconds === null ? null : today - dayOf(book.board, offeredAtSeconds);
	if (resetsPassed !== null && resetsPassed < 1) return { result: { kind: "up-to-date" } };

	moment.report?.("adventure.refresh", PLAYER, { resetsPassed, lapsed: record.offers });
	const offers = book.board.offers.flatMap((wanted) => drawOffers(moment, wanted, today));
	const recent = record.recent.filter((had) => cooldownLeft(moment, had) > 0);
	return {
		result: { kind: "refreshed", offers },
		changes: { offers, offeredAtSeconds: now, recent },
	};
}

/** Days run from one reset to the next. */
function dayOf({ resetTime }: AdventureBoard, seconds: number): number {
	return Math.floor((seconds - secondsOfDay(resetTime)) / DAY);
}

function drawOffers(moment: Moment, { type, count }: AdventureBoardOffersItem, day: number) {
	const { seed, region, player } = moment.record;
	const luck = stream(seed, region, player, "offers", day, type);
	const chosen = sampleReservoir(candidates(moment, type), count, luck);
	moment.report?.("adventure.offer", PLAYER, {
		type,
		chosen,
		candidates: [...candidates({ ...moment, report: undefined }, type)],
	});
	return chosen;
}

/** A player qualifies through any minion, even one that is away or tired just now. */
function* candidates(moment: Moment, type: string): Generator<string> {
	const minions = minionsOf(moment);
	for (const adventure of moment.book.adventures.values()) {
		if (adventure.type !== type) continue;
		if (minions.every((minion) => unmetRequirement(adventure, minion))) continue;
		if (!isOnCooldown(moment, adventure.id)) yield adventure.id;
	}
}

function isOnCooldown(moment: Moment, adventure: string): boolean {
	const had = moment.record.recent.findLast((each) => each.adventure === adventure);
	const secondsLeft = had ? cooldownLeft(moment, had) : 0;
	if (secondsLeft <= 0) return false;
	moment.report?.("adventure.cooldown", PLAYER, { adventure, secondsLeft });
	return true;
}

function cooldownLeft({ book, now }: Moment, had: AdventureRecord["recent"][number]): number {
	return had.atSeconds + (book.adventures.get(had.adventure)?.cooldownSeconds ?? 0) - now;
}
