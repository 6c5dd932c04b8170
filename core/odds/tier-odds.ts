import { chanceBetween, type Distribution } from "./distribution.ts";

/** The rolls from `low` to `high`, which are none if `low` is the greater. */
export interface RollSpan {
	readonly low: number;
	readonly high: number;
	readonly p: number;
}

/** The rolls that fall under the first of these rising minimums, then those that reach each. */
export function rollSpans(
	roll: Distribution,
	minimums: readonly number[],
	bonus: number,
): RollSpan[] {
	const lows = [roll.min, ...minimums.map((minimum) => leastRollFor(roll, minimum, bonus))];
	return lows.map((low, i) => {
		const high = (lows[i + 1] ?? roll.max + 1) - 1;
		return { low, high, p: chanceBetween(roll, low, high) };
	});
}

/** Searches by the very sum that a roll makes: `minimum − bonus` could round the other way. */
function leastRollFor(roll: Distribution, minimum: number, bonus: number): number {
	let low = roll.min;
	let high = roll.max + 1;
	while (low < high) {
		const middle = low + Math.floor((high - low) / 2);
		if (minimum <= middle + bonus) high = middle;
		else low = middle + 1;
	}
	return low;
}
