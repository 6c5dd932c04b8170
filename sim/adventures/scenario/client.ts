// The game's side of a run: it sends the server events, and keeps count of what comes back.
import type { Trace } from "../../shared/trace.ts";
import { applyAdventureEvent } from "../apply-event.ts";
import type { AdventureEvent, AdventureResult, ClaimedTrip } from "../events.ts";
import { noteDraw, noteTaking } from "./daily-draw.ts";
import { clockOf, secondsOf, type Turn } from "./season.ts";
import type { Session, Tally } from "./state.ts";
import { noteResult } from "./timeline.ts";

/** With no character named, it is the next in turn. */
export function logIn(turn: Turn, character = nextCharacter(turn)): Session {
	const { state } = turn;
	const now = secondsOf(turn);
	const session = { character, habit: null };
	state.session = session;
	state.tally.logIns++;
	state.timeline.sessions.push({ fromSeconds: now, untilSeconds: now });
	send(turn, { kind: "log-in" });
	return session;
}

export function logOut({ state }: Turn): void {
	state.session = null;
}

export function ensureLoggedIn(turn: Turn): Session {
	return turn.state.session ?? logIn(turn);
}

/** Counts the tick that is about to pass. */
export function stayLoggedIn(turn: Turn): void {
	const { session, tally, timeline } = turn.state;
	if (!session) return;
	const { tickSeconds } = turn.season.scenario;
	tally.secondsLoggedIn += tickSeconds;
	const span = timeline.sessions.at(-1);
	if (span) span.untilSeconds = secondsOf(turn) + tickSeconds;
}

/** An embarking `isChosen` where the player's taste settled it. */
export function send(
	turn: Turn,
	event: AdventureEvent,
	{ isChosen = false } = {},
): AdventureResult {
	const { season, state, trace } = turn;
	const signed = state.session ? { ...event, character: String(state.session.character) } : event;
	const atThisTick: Trace | undefined =
		trace && ((decision) => trace({ ...decision, tick: state.tick }));
	const outcome = applyAdventureEvent(season.book, state.record, signed, clockOf(turn), atThisTick);
	const { result } = outcome;
	if (result.kind === "embarked") noteTaking(turn, result.trip, isChosen);
	state.record = outcome.record;
	if (result.kind === "refreshed") noteDraw(turn);
	if (result.kind === "hurried") state.tally.spent += result.cost;
	if (result.kind === "claimed") countClaim(state.tally, result);
	noteResult(turn, event, result);
	return result;
}

function nextCharacter({ season, state }: Turn): number {
	return (state.tally.logIns % (season.player?.characters ?? 1)) + 1;
}

function countClaim(tally: Tally, { experience, loot }: ClaimedTrip): void {
	tally.claims++;
	tally.experience += experience;
	for (const { item, quantity } of loot) {
		const pile = tally.loot.find((each) => each.item === item);
		if (pile) pile.quantity += quantity;
		else tally.loot.push({ item, quantity });
	}
}
