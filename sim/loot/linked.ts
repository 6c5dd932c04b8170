// Loot tables and reward sets with their dice parsed and their references followed.
import type { ParsedDice } from "../dice/dice.ts";
import type { Curve } from "../generated/content.ts";

export interface LinkedTable {
	readonly id: string;
	readonly rolls: ParsedDice;
	readonly pick: "one" | "each";
	readonly entries: readonly LinkedEntry[];
}

export interface LinkedEntry {
	readonly item: string | undefined;
	readonly table: LinkedTable | undefined;
	readonly quantity: ParsedDice;
	/** Its weight or its chance, whichever its table goes by. */
	readonly share: number | { readonly curve: Curve; readonly input: string };
	readonly when: readonly InputLimits[];
}

export interface InputLimits {
	readonly input: string;
	readonly min: number;
	readonly max: number;
}

export interface LinkedRewardSet {
	readonly id: string;
	readonly roll: ParsedDice;
	readonly tiers: readonly LinkedTier[];
}

export interface LinkedTier {
	readonly name: string;
	readonly min: number;
	readonly loot: readonly LinkedTable[];
	readonly lower: "include" | "replace";
}
