// Numbers of about 32 digits, each the unrounded sum of two doubles (Dekker, 1971).

export interface Wide {
	/** The nearest double. */
	readonly high: number;
	readonly low: number;
}

/** 2^27 + 1 */
const SPLITTER = 134217729;

export function wide(high: number): Wide {
	return { high, low: 0 };
}

export function plus(a: Wide, b: Wide): Wide {
	const sum = a.high + b.high;
	const fromB = sum - a.high;
	const lost = a.high - (sum - fromB) + (b.high - fromB);
	return joined(sum, lost + a.low + b.low);
}

export function times(a: Wide, b: Wide): Wide {
	const product = a.high * b.high;
	const aTop = topHalf(a.high);
	const bTop = topHalf(b.high);
	const aRest = a.high - aTop;
	const bRest = b.high - bTop;
	const lost = aTop * bTop - product + aTop * bRest + aRest * bTop + aRest * bRest;
	return joined(product, lost + a.high * b.low + a.low * b.high);
}

export function over(a: Wide, b: Wide): Wide {
	const quotient = a.high / b.high;
	const remainder = plus(a, times(b, wide(-quotient)));
	return joined(quotient, remainder.high / b.high);
}

function joined(large: number, small: number): Wide {
	const high = large + small;
	return { high, low: small - (high - large) };
}

/** The leading 26 bits. Two such halves multiply without rounding. */
function topHalf(number: number): number {
	const spread = SPLITTER * number;
	return spread - (spread - number);
}
