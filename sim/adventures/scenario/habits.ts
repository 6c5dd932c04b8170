import type { PlayerKind } from "../../generated/content.ts";
import { nextBelow, nextFraction, stream } from "../../shared/random.ts";
import { DAY, MINUTE, secondsOfDay } from "../clock.ts";
import type { Trip } from "../record.ts";
import { chooseTrip } from "./choose.ts";
import { ensureLoggedIn, logOut, send } from "./client.ts";
import { momentIn, secondsOf, type Turn } from "./season.ts";
import type { Span } from "./state.ts";

const WEEKDAYS = [
	"monday",
	"tuesday",
	"wednesday",
	"thursday",
	"friday",
	"saturday",
	"sunday",
] as const;

/** What a kind of player does in one tick. */
export function followHabits(turn: Turn, player: PlayerKind): void {
	const { state } = turn;
	const now = secondsOf(turn);
	if (now >= state.daysPlanned * DAY) planDay(turn, player);
	while (state.plans[0] && state.plans[0].fromSeconds <= now) {
		sitDown(turn, state.plans[0]);
		state.plans.shift();
	}

	const habit = state.session?.habit;
	if (!habit) return;
	const isLeaving = now >= habit.untilSeconds;
	if (isLeaving || now >= habit.nextLookSeconds) {
		seeToMinions(turn, player);
		habit.nextLookSeconds = now + player.lookEveryMinutes * MINUTE;
	}
	if (isLeaving) logOut(turn);
}

function planDay({ state }: Turn, { sessions, hurry }: PlayerKind): void {
	const day = state.daysPlanned++;
	state.allowance = hurry?.creditsPerDay ?? 0;
	for (const [index, { time, lateByMinutes, minutes, chance, days }] of sessions.entries()) {
		const luck = stream(state.record.seed, "session", day, index);
		if (!days.some((name) => name === WEEKDAYS[day % WEEKDAYS.length])) continue;
		if (nextFraction(luck) >= chance) continue;
		const late = nextBelow(luck, lateByMinutes + 1) * MINUTE;
		const fromSeconds = day * DAY + secondsOfDay(time) + late;
		state.plans.push({ fromSeconds, untilSeconds: fromSeconds + minutes * MINUTE });
	}
	state.plans.sort((a, b) => a.fromSeconds - b.fromSeconds);
}

/** A session that starts on a late tick is no shorter for it. */
function sitDown(turn: Turn, plan: Span): void {
	const now = secondsOf(turn);
	const session = ensureLoggedIn(turn);
	const until = now + plan.untilSeconds - plan.fromSeconds;
	const untilSeconds = Math.max(until, session.habit?.untilSeconds ?? until);
	session.habit = { untilSeconds, nextLookSeconds: now };
}

/** It ends, since each round but the last hurries a trip, and each trip uses up an offer. */
function seeToMinions(turn: Turn, player: PlayerKind): void {
	do {
		for (const trip of turn.state.record.trips) {
			if (secondsLeft(turn, trip) <= 0) send(turn, { kind: "claim", trip: trip.number });
		}
		for (let trip = chooseTrip(turn); trip; trip = chooseTrip(turn)) {
			send(turn, { kind: "embark", ...trip }, { isChosen: true });
		}
	} while (hurryOne(turn, player));
}

/** Hurries the earliest trip that tries the player's patience and that the allowance covers. */
function hurryOne(turn: Turn, { hurry }: PlayerKind): boolean {
	if (!hurry) return false;
	const { state } = turn;
	const patience = Math.max(1, hurry.minutesLeft * MINUTE);
	const isAffordable = ({ hurryCost }: Trip) => hurryCost !== null && hurryCost <= state.allowance;
	const trip = state.record.trips.find(
		(each) => secondsLeft(turn, each) >= patience && isAffordable(each),
	);
	const result = trip && send(turn, { kind: "hurry", trip: trip.number, funds: state.allowance });
	if (result?.kind !== "hurried") return false;
	state.allowance -= result.cost;
	return true;
}

function secondsLeft(turn: Turn, { endSeconds }: Trip): number {
	return endSeconds - momentIn(turn).now;
}
