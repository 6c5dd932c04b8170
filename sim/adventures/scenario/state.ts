import type { AdventureRecord } from "../record.ts";

/** Times here are true seconds since the run began. Those in the record are the server's. */
export interface AdventuresState {
	tick: number;
	/** As the store has it. Its revision is the number of writes. */
	record: AdventureRecord;
	/** How far the server's clock is ahead of true time. */
	clockShiftSeconds: number;
	/** Null while logged out. */
	session: Session | null;
	/** The sessions that the player's habits have in store, soonest first. */
	plans: Span[];
	daysPlanned: number;
	/** What the player may still spend today. */
	allowance: number;
	tally: Tally;
	timeline: Timeline;
}

export interface Session {
	character: number;
	/** Null for a session begun by hand or by an event, in which the player's habits do nothing. */
	habit: { untilSeconds: number; nextLookSeconds: number } | null;
}

export interface Span {
	fromSeconds: number;
	untilSeconds: number;
}

export interface Tally {
	logIns: number;
	secondsLoggedIn: number;
	claims: number;
	experience: number;
	spent: number;
	loot: { item: string; quantity: number }[];
}

/** What is drawn. All but the levels is forgotten as it scrolls out of view. */
export interface Timeline {
	sessions: Span[];
	writes: { atSeconds: number; isRefresh: boolean }[];
	refusals: { atSeconds: number }[];
	lives: Life[];
}

/** One minion's row. */
export interface Life {
	template: string;
	/** The number of its latest trip, or 0. */
	lastTrip: number;
	trips: TripBar[];
	stamina: { atSeconds: number; points: number }[];
	/** The level that it came with, and then each that it reached. */
	levels: { atSeconds: number; level: number }[];
}

export interface TripBar extends Span {
	adventure: string;
	/** What hurrying cut from its end. */
	savedSeconds: number;
	claim: { atSeconds: number; worth: number } | null;
}
