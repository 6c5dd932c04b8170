import { nextBelow, type Random } from "../shared/random.ts";

/**
 * Up to `count` of the candidates, every such group equally likely, in one pass and without
 * knowing how many there are: the n-th takes the place of an earlier one with chance count / n.
 */
export function sampleReservoir<Candidate>(
	candidates: Iterable<Candidate>,
	count: number,
	random: Random,
): Candidate[] {
	const reservoir: Candidate[] = [];
	let seen = 0;
	for (const candidate of candidates) {
		const place = seen < count ? seen : nextBelow(random, seen + 1);
		if (place < count) reservoir[place] = candidate;
		seen++;
	}
	return reservoir;
}
