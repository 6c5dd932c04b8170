/** Dice that have been read once, to be rolled many times. */
export type ParsedDice = DiceSum | DiceRange;

/** Both ends are results that can come up. */
interface DiceBounds {
	readonly min: number;
	readonly max: number;
}

/** Such as `1d8+2d4-1`, or a plain number, which has no terms. */
export interface DiceSum extends DiceBounds {
	readonly kind: "sum";
	readonly terms: readonly DiceTerm[];
	readonly constant: number;
}

/** Such as `5000..30000`: every integer from `min` to `max` is equally likely. */
export interface DiceRange extends DiceBounds {
	readonly kind: "range";
}

export interface DiceTerm {
	readonly sign: 1 | -1;
	readonly count: number;
	readonly sides: number;
	/** How many of the dice are added up: `count`, unless the term says otherwise. */
	readonly kept: number;
	readonly keep: "highest" | "lowest";
}

/** How many draws from the generator one roll takes. */
export function drawsOfDice(dice: ParsedDice): number {
	return dice.kind === "range" ? 1 : dice.terms.reduce((draws, term) => draws + term.count, 0);
}
