import { distance } from "fastest-levenshtein";

/** The candidate that `typed` is most likely a slip for, if any is close enough. */
export function closestName(typed: string, candidates: Iterable<string>): string | undefined {
	const wanted = typed.toLowerCase();
	let best: string | undefined;
	let bestDistance = Math.min(3, Math.max(1, Math.floor((typed.length + 2) / 3))) + 1;
	for (const candidate of candidates) {
		if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
		const gap = distance(wanted, candidate.toLowerCase());
		if (gap < bestDistance && gap < candidate.length) [best, bestDistance] = [candidate, gap];
	}
	return best;
}

/** A sentence to follow a message, or nothing. */
export function didYouMean(name: string | undefined): string {
	return name === undefined ? "" : ` Did you mean '${name}'?`;
}
