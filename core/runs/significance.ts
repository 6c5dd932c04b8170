// How easily luck alone could have made a difference.
import { sum } from "./estimate.ts";

/**
 * The two-sided p-value of paired differences. Differences all of one size, as between wins and
 * losses, get the exact sign test (McNemar's). The rest get Student's t, but never less than the
 * chance that their signs all agree, which is all that a few of them can show.
 */
export function chanceOf(differences: readonly number[]): number {
	const moved = differences.filter((difference) => difference !== 0);
	const [first = 0] = moved;
	if (moved.every((difference) => Math.abs(difference) === Math.abs(first))) {
		const rises = moved.filter((difference) => difference > 0).length;
		return signTest(Math.min(rises, moved.length - rises), moved.length);
	}
	const beyond = studentTails(standardScore(differences), differences.length - 1);
	return Math.max(beyond, signTest(0, moved.length));
}

/** The mean, in standard errors from zero. Infinite for a difference that never varies. */
export function standardScore(differences: readonly number[]): number {
	const count = differences.length;
	const mean = sum(differences) / count;
	if (mean === 0 || count < 2) return 0;
	const variance = sum(differences.map((each) => (each - mean) * (each - mean))) / (count - 1);
	return Math.abs(mean) / Math.sqrt(variance / count);
}

/** Holm's method: the largest p-value that counts, if the risk of any false alarm is to stay within `risk`. */
export function holmLimit(chances: readonly number[], risk: number): number {
	const sorted = [...chances].sort((a, b) => a - b);
	const failure = sorted.findIndex((chance, rank) => chance > risk / (sorted.length - rank));
	return sorted[(failure === -1 ? sorted.length : failure) - 1] ?? Number.NEGATIVE_INFINITY;
}

/** The chance that a fair coin shows either face at most `fewer` times in `tosses`. */
function signTest(fewer: number, tosses: number): number {
	// In logarithms, since a half to the power of a few thousand is zero.
	let logChance = -tosses * Math.LN2;
	let tail = 0;
	for (let heads = 0; heads <= fewer; heads++) {
		tail += Math.exp(logChance);
		logChance += Math.log((tosses - heads) / (heads + 1));
	}
	return Math.min(1, 2 * tail);
}

/** The share of Student's distribution beyond ±`t`, by its finite series in the cosine of atan(t / √freedom). */
export function studentTails(t: number, freedom: number): number {
	const angle = Math.atan(t / Math.sqrt(freedom));
	const cosine = Math.cos(angle);
	const isOdd = freedom % 2 === 1;
	let term = isOdd ? cosine : 1;
	let series = 0;
	for (let power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
		series += term;
		term *= (cosine * cosine * (power + 1)) / (power + 2);
	}
	const within = Math.sin(angle) * series;
	return Math.max(0, 1 - (isOdd ? ((angle + within) * 2) / Math.PI : within));
}
