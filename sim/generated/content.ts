// Generated from schemas/ by `npm run generate`. Do not edit.

/** How a value grows with a level, or with any other number. */
export interface Curve {
	/** What other records call this curve. */
	readonly id: string;
	/** What the app shows for this curve. */
	readonly name?: string;
	/** What x stands for, such as Level. Only the editor reads it. */
	readonly xLabel?: string;
	/** What the value stands for, such as Health. Only the editor reads it. */
	readonly yLabel?: string;
	/** Linear joins the points with straight lines. Step holds each value until the next point. Smooth bends through the points and never overshoots them. */
	readonly interpolation: "linear" | "step" | "smooth";
	/** Hold keeps the last value. Extend goes on along the line through the last two points. */
	readonly after: "hold" | "extend";
	/** Whether values become whole numbers: down (floor), up (ceil) or to the nearest, with halves going up. */
	readonly round: "none" | "floor" | "ceil" | "nearest";
	/** The values that the curve passes through, in rising order of x. */
	readonly points: readonly CurvePointsItem[];
	/** The formula in x that produced the points, kept for the next designer. Values always come from the points. */
	readonly formula?: string;
}

/** At this x the curve is exactly this y, before rounding. */
export interface CurvePointsItem {
	/** The level, or other input. */
	readonly x: number;
	/** The value there. */
	readonly y: number;
}

/** A whole number, dice such as 3d6, 2d6+3 or 4d6kh3 (keep the highest 3), or an even range such as 5000..30000. */
export type Dice = number | string;

/** Something that a loot table can give. Only the id is needed; add any fields that your game uses. */
export interface Item {
	/** What loot tables and your game call this item. */
	readonly id: string;
	/** What players call it. */
	readonly name?: string;
	/** A line or two about it, for players or for the team. */
	readonly description?: string;
	/** What one is worth, in the game's own money. In coins. */
	readonly price?: number;
}

/** What may drop, and how often. */
export interface LootTable {
	/** What other records call this table. */
	readonly id: string;
	/** What the app shows for this table. */
	readonly name?: string;
	/** How many times one use rolls the table. A result below 0 counts as 0. */
	readonly rolls: Dice;
	/** One takes a single entry, by weight. Each tries every entry, by its own chance. */
	readonly pick: "one" | "each";
	/** What a roll may give. */
	readonly entries: readonly LootTableEntriesItem[];
}

/** Gives an item, or uses another table, or with neither gives nothing. */
export interface LootTableEntriesItem {
	/** The item that this entry gives. */
	readonly item?: string | number;
	/** Another loot table to use, instead of an item. */
	readonly table?: string;
	/** How many of the item, or how many uses of the table. A result below 0 counts as 0. */
	readonly quantity: Dice;
	/** When the table picks one entry: this entry's share, against the other entries' weights. */
	readonly weight: number | LootTableInputCurve;
	/** When the table tries each entry: how likely this one is, from 0 (never) to 1 (always). */
	readonly chance: number | LootTableInputCurve;
	/** Limits on the game's inputs, by name, such as level. Outside them the entry is left out. */
	readonly when?: {
		/** The values of the input that let the entry in, ends included. */
		readonly [k: string]: {
			/** The lowest value that lets the entry in. */
			readonly min?: number;
			/** The highest value that lets the entry in. */
			readonly max?: number;
		};
	};
}

/** Read from a curve, at one of the game's inputs, and held within the legal range. */
export interface LootTableInputCurve {
	/** The curve to read. */
	readonly curve: string;
	/** The input to read it at, such as luck, level or misses. It is 0 where the game gives none. */
	readonly input: string;
}

/** Tiers of success, reached by a roll of the dice plus a bonus. */
export interface RewardSet {
	/** What other records call this reward set. */
	readonly id: string;
	/** What the app shows for this reward set. */
	readonly name?: string;
	/** The score is this roll plus the input called bonus. More dice make middling scores more common. */
	readonly roll: Dice;
	/** In rising order of minimum score. A score under the first gives nothing. */
	readonly tiers: readonly RewardSetTiersItem[];
}

/** What a score from this tier's minimum up to the next tier's gives. */
export interface RewardSetTiersItem {
	/** Such as poor, average or great. */
	readonly name: string;
	/** The lowest score that reaches this tier. */
	readonly min: number;
	/** The tables that this tier uses, once each. */
	readonly loot: readonly string[];
	/** Include also gives whatever the tier below would give. Replace does not. */
	readonly lower: "include" | "replace";
}

/** What simulations read: each built-in collection's records, defaults filled in. */
export interface Content {
	readonly curves?: readonly Curve[];
	readonly items?: readonly Item[];
	readonly lootTables?: readonly LootTable[];
	readonly rewardSets?: readonly RewardSet[];
}
