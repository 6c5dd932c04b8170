import { entryChances } from "../../../core/odds/loot-odds.ts";
import type { ParsedDice } from "../../../sim/dice/dice.ts";
import type { Curve } from "../../../sim/generated/content.ts";
import { type Inputs, isLetIn, shareOf } from "../../../sim/loot/inputs.ts";
import type { LinkedEntry, LinkedTable } from "../../../sim/loot/linked.ts";
import type { EntrySketch, TableSketch } from "./read-table.ts";

export interface EntryOdds extends EntrySketch {
	/** The same for an entry and its saved self, though others have come or gone. */
	readonly identity: string;
	readonly isLetIn: boolean;
	/** Its weight or chance under the inputs, were it let in. Undefined where it can't be read. */
	readonly amount: number | undefined;
	/** Of one roll taking it. Undefined where it hangs on an amount that can't be read. */
	readonly chance: number | undefined;
}

/** One roll's odds hang on no dice. */
const UNUSED: ParsedDice = { kind: "range", min: 1, max: 1 };

/** By the functions that the game rolls with, but from the record itself, so that they keep up with a drag. */
export function entryOdds(
	table: TableSketch,
	curves: readonly Curve[],
	inputs: Inputs,
): EntryOdds[] {
	const rows = table.entries.map((entry) => {
		const share = linkedShare(entry, curves);
		const linked: LinkedEntry = {
			item: undefined,
			table: undefined,
			quantity: UNUSED,
			share: share ?? 0,
			when: entry.when,
		};
		return { entry, linked, isKnown: share !== undefined, isIn: isLetIn(linked, inputs) };
	});
	const entries = rows.map(({ linked }) => linked);
	const whole: LinkedTable = { id: "", rolls: UNUSED, pick: table.pick, entries };
	const chances = entryChances(whole, inputs);
	const isTotalKnown = table.pick === "each" || rows.every(({ isKnown, isIn }) => isKnown || !isIn);
	const seen = new Map<string, number>();
	return rows.map(({ entry, linked, isKnown, isIn }, i) => {
		const gives = `${entry.gives?.collection}/${entry.gives?.id}`;
		seen.set(gives, (seen.get(gives) ?? 0) + 1);
		return {
			...entry,
			identity: `${seen.get(gives)} ${gives}`,
			isLetIn: isIn,
			amount: isKnown ? shareOf(whole, { ...linked, when: [] }, inputs) : undefined,
			chance: !isIn || (isKnown && isTotalKnown) ? chances[i] : undefined,
		};
	});
}

function linkedShare({ share }: EntrySketch, curves: readonly Curve[]) {
	if (typeof share !== "object") return share;
	const curve = curves.find(({ id }) => id === share.curve);
	return curve && { curve, input: share.input };
}
