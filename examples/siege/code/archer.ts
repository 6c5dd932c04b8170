import type { Marcher, SiegeState } from "./types.ts";

/** The nearest, unless the archer has been told otherwise. A tie goes to whoever is listed first. */
export function targetOf({ marchers, marked }: SiegeState): Marcher | undefined {
	const [nearest] = marchers.toSorted((a, b) => a.at.x - b.at.x);
	return marchers.find(({ id }) => id === marked) ?? nearest;
}
