const MAX_EXACT = BigInt(Number.MAX_SAFE_INTEGER);
const STEP_BITS = 256n;
const STEP = Number(1n << STEP_BITS);
/** More than a double holds, so that cutting the quotient short loses nothing. */
const ENOUGH = 1n << 128n;
/** A ratio that needs more steps than this is too small for a double. */
const MAX_STEPS = 5;

/** `part / whole` as a double, where either may be far too large for one. `part` is not negative. */
export function ratio(part: bigint, whole: bigint): number {
	if (part <= MAX_EXACT && whole <= MAX_EXACT) return Number(part) / Number(whole);
	let scaled = part << STEP_BITS;
	let steps = 1;
	for (; steps < MAX_STEPS && scaled < whole * ENOUGH; steps++) scaled <<= STEP_BITS;
	let quotient = Number(scaled / whole);
	for (; steps > 0; steps--) quotient /= STEP;
	return quotient;
}
