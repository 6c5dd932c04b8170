import type { Path } from "../json/pointer.ts";
import { child, children, type Json } from "../json/value.ts";

export interface OutOfOrder {
	/** From the list. */
	readonly path: Path;
	readonly value: number;
	readonly previous: number;
}

/**
 * The first element whose `key` is not above that of the one before. Only the first, since one
 * misplaced element, or a list written backwards, is one mistake.
 */
export function firstNotRising(list: Json | undefined, key: string): OutOfOrder | undefined {
	let previous = -Infinity;
	for (const [index, element] of children(list)) {
		const value = child(element, key);
		if (typeof value !== "number") continue;
		if (value <= previous) return { path: [index, key], value, previous };
		previous = value;
	}
	return undefined;
}
