import type { Wording } from "./wording.ts";

/** What one figure is doing at one moment, and why. */
export interface Inspection {
	/** "Blue melee 2". */
	readonly name: Wording;
	/** One sentence: what it is doing now, and the main reason. */
	readonly summary: Wording;
	readonly sections: readonly Section[];
}

/** A priority list, a set of candidates, a few figures. */
export interface Section {
	readonly title: Wording;
	/** The order of the rows means something, so they are numbered. */
	readonly ranked?: boolean;
	readonly rows: readonly Row[];
}

export interface Row {
	readonly label: Wording;
	/** Its cost, its value, or the reason that it was refused. */
	readonly detail?: Wording;
	/** `passed` could have won but didn't, `refused` could not have, and `untried` was never reached. */
	readonly verdict?: "won" | "passed" | "refused" | "untried";
	/** The id of the figure that the row is about, to point it out in the picture. */
	readonly figure?: string;
}
