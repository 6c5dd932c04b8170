import type { Facts } from "../../shared/trace.ts";
import type { AdventureRefusal, ClaimedTrip } from "../events.ts";
import type { OfferBar } from "../offers.ts";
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
	/** Null until the first log-in. */
	draw: Draw | null;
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

/** What is drawn. All but the levels, weeks and finds is forgotten as it scrolls out of view. */
export interface Timeline {
	sessions: Span[];
	writes: { atSeconds: number; isRefresh: boolean }[];
	refusals: { atSeconds: number; facts: Facts }[];
	/** Each item that was dearer than any found before it. */
	finds: { atSeconds: number; minion: string; item: string }[];
	lives: Life[];
}

/** One minion's row. */
export interface Life {
	template: string;
	/** The number of its latest trip, or 0. */
	lastTrip: number;
	/** In order. The latest that was claimed stays, however long ago that was. */
	trips: TripBar[];
	stamina: { atSeconds: number; points: number }[];
	/** The level that it came with, and then each that it reached. */
	levels: { atSeconds: number; level: number }[];
	/** What it brought home in each week of the run, up to its latest claim. */
	weeks: [trips: number, worth: number][];
}

export interface TripBar extends Span {
	adventure: string;
	/** What hurrying cut from its end. */
	savedSeconds: number;
	bonus: number;
	/** As it set out. */
	level: number;
	claim: Claim | null;
}

export interface Claim extends Pick<ClaimedTrip, "experience" | "roll" | "tier" | "loot"> {
	atSeconds: number;
}

/** The latest offers, and what has come of them. */
export interface Draw {
	atSeconds: number;
	offers: Offer[];
	/** The adventures that could not have been drawn. */
	barred: (OfferBar & { adventure: string })[];
}

export interface Offer {
	adventure: string;
	taking: Taking | null;
}

export interface Taking {
	atSeconds: number;
	minion: string;
	/** Null where it was named by hand or by an event, and the player's taste had no say. */
	choice: { sessionLeftSeconds: number } | null;
	/** Every minion that the player then had. */
	candidates: Candidate[];
}

/** What sending one minion on one adventure would come to. */
export type Candidate = Able | ({ minion: string } & AdventureRefusal);

export type Able = { minion: string; bonus: number; level: number };
