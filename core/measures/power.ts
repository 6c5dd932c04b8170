// Math.pow differs between engines in its last bit. This uses only + - * /, floor and abs, and
// works in wide numbers, so that a result which a double can hold comes out exactly.
import { over, plus, times, type Wide, wide } from "./wide.ts";

const ONE = wide(1);
const LN_2: Wide = { high: Math.LN2, low: 2.3190468138462996e-17 };
/** Past e^±750 a double is infinite or 0. */
const LARGEST_LOGARITHM = 750;
/** Within these, multiplying out is quicker than the series, and no step of it overflows. */
const MULTIPLIED_OUT = { exponent: 1024, least: 1e-250, most: 1e250 };

/** 1, 1/3, 1/5 …: atanh(z) / z, in powers of z². Both series are cut off below 2^−80. */
const ATANH_SERIES = Array.from({ length: 16 }, (_, n) => over(ONE, wide(2 * n + 1)));
/** 1, 1, 1/2, 1/6 … */
const EXP_SERIES = Array.from({ length: 19 }, (_, n) => over(ONE, wide(factorial(n))));

/** For finite numbers. Like Math.pow, it gives NaN or an infinity where there is no answer. */
export function power(base: number, exponent: number): number {
	if (exponent === 0 || base === 1) return 1;
	if (base === 0) return exponent > 0 ? 0 : Infinity;
	const isWhole = Number.isInteger(exponent);
	if (base < 0) return isWhole ? (exponent % 2 === 0 ? 1 : -1) * power(-base, exponent) : NaN;
	if (isWhole && Math.abs(exponent) <= MULTIPLIED_OUT.exponent) {
		const product = multipliedOut(base, Math.abs(exponent));
		if (MULTIPLIED_OUT.least < product.high && product.high < MULTIPLIED_OUT.most) {
			return (exponent > 0 ? product : over(ONE, product)).high;
		}
	}
	const logarithm = ln(base);
	const rough = logarithm.high * exponent;
	if (Math.abs(rough) > LARGEST_LOGARITHM) return rough > 0 ? Infinity : 0;
	return exp(times(logarithm, wide(exponent)));
}

function multipliedOut(base: number, count: number): Wide {
	let product = ONE;
	let square = wide(base);
	for (let left = count; left > 0; left >>= 1) {
		if (left & 1) product = times(product, square);
		square = times(square, square);
	}
	return product;
}

/** With `number` = m × 2^twos and m near 1, ln m = 2 atanh((m − 1) / (m + 1)). */
function ln(number: number): Wide {
	let m = number;
	let twos = 0;
	for (; m > Math.SQRT2; m /= 2) twos++;
	for (; m < Math.SQRT1_2; m *= 2) twos--;
	const z = over(wide(m - 1), plus(wide(m), ONE));
	return plus(times(plus(z, z), series(ATANH_SERIES, times(z, z))), times(LN_2, wide(twos)));
}

function exp(logarithm: Wide): number {
	const twos = Math.floor(logarithm.high / Math.LN2 + 0.5);
	const nearOne = series(EXP_SERIES, plus(logarithm, times(LN_2, wide(-twos))));
	// In two halves, since 2^twos may be out of range where the result is not.
	const half = Math.floor(twos / 2);
	return nearOne.high * twoToThe(half) * twoToThe(twos - half);
}

function twoToThe(count: number): number {
	return multipliedOut(count < 0 ? 0.5 : 2, Math.abs(count)).high;
}

function series(coefficients: readonly Wide[], x: Wide): Wide {
	return coefficients.reduceRight((sum, coefficient) => plus(times(sum, x), coefficient));
}

function factorial(n: number): number {
	return n === 0 ? 1 : n * factorial(n - 1);
}
