import type { AdventureRecord, Trip } from "./record.ts";

/** What a player does. `character` decides nothing: it is passed on to the trace and the store. */
export type AdventureEvent = { readonly character?: string } & (
	| { readonly kind: "log-in" }
	| { readonly kind: "recruit"; readonly minion: string }
	| { readonly kind: "embark"; readonly minion: string; readonly adventure: string }
	| { readonly kind: "hurry"; readonly trip: number; readonly funds: number }
	| { readonly kind: "claim"; readonly trip: number }
);

export interface AdventureOutcome {
	/** The very record that was given, unless it `changed`. */
	readonly record: AdventureRecord;
	/** Whether there is anything to store. */
	readonly changed: boolean;
	readonly result: AdventureResult;
	/** When the next trip ends, or null if none is under way. Nothing needs to be run then. */
	readonly nextTimerSeconds: number | null;
}

export type AdventureResult =
	| { readonly kind: "up-to-date" }
	| { readonly kind: "refreshed"; readonly offers: readonly string[] }
	| { readonly kind: "recruited"; readonly minion: string }
	| { readonly kind: "embarked"; readonly trip: Trip }
	| { readonly kind: "hurried"; readonly trip: Trip; readonly cost: number }
	| ClaimedTrip
	| ({ readonly kind: "refused" } & AdventureRefusal);

export interface ClaimedTrip {
	readonly kind: "claimed";
	readonly trip: Trip;
	/** What the minion gained, which the cap may have cut short. */
	readonly experience: number;
	/** The minion's level now. Above `trip.level`, it has levelled up. */
	readonly level: number;
	/** What the dice gave, before `trip.bonus`. Null if the reward set is gone. */
	readonly roll: number | null;
	/** Null under the first tier. */
	readonly tier: string | null;
	readonly loot: readonly { readonly item: string; readonly quantity: number }[];
}

export type AdventureRefusal =
	| { readonly reason: "unknown-minion" | "already-owned" | "not-offered" | "minion-away" }
	| { readonly reason: "no-free-slot"; readonly slots: number }
	| { readonly reason: "level-too-low"; readonly has: number; readonly needs: number }
	| { readonly reason: "level-too-high"; readonly has: number; readonly most: number }
	| { readonly reason: "wrong-rarity"; readonly has: string; readonly needs: readonly string[] }
	| {
			readonly reason: "stat-too-low";
			readonly stat: string;
			readonly has: number;
			readonly needs: number;
	  }
	| { readonly reason: "too-tired" | "cannot-afford"; readonly has: number; readonly needs: number }
	| { readonly reason: "unknown-trip" | "already-claimed" | "already-over" | "cannot-hurry" }
	| { readonly reason: "too-early"; readonly secondsLeft: number };
