import { curveAt } from "../curves/curve.ts";
import { clamp } from "../shared/vector.ts";
import type { LinkedEntry, LinkedTable } from "./linked.ts";

/** What the game tells a roll, such as `{ level: 30, luck: 2 }`. An input not given is 0. */
export type Inputs = Readonly<Record<string, number>>;

/** The schema's limit on a fixed weight, which holds a curve's too. */
const MAX_WEIGHT = 1e15;

export function inputValue(inputs: Inputs, name: string): number {
	return Object.hasOwn(inputs, name) ? (inputs[name] ?? 0) : 0;
}

export function isLetIn(entry: LinkedEntry, inputs: Inputs): boolean {
	return entry.when.every(({ input, min, max }) => {
		const value = inputValue(inputs, input);
		return min <= value && value <= max;
	});
}

/** An entry's weight or chance under these inputs: 0 if its `when` leaves it out. */
export function shareOf(table: LinkedTable, entry: LinkedEntry, inputs: Inputs): number {
	if (!isLetIn(entry, inputs)) return 0;
	const { share } = entry;
	if (typeof share === "number") return share;
	const value = curveAt(share.curve, inputValue(inputs, share.input));
	return clamp(value, 0, table.pick === "each" ? 1 : MAX_WEIGHT);
}

export function totalWeight(table: LinkedTable, inputs: Inputs): number {
	return table.entries.reduce((total, entry) => total + shareOf(table, entry, inputs), 0);
}
