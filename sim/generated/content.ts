// Generated from schemas/ by `npm run generate`. Do not edit.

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

/** What simulations read: each built-in collection's records, defaults filled in. */
export interface Content {
	readonly items?: readonly Item[];
}
