/** Compares the numbers as the decimals that they are written as, so 0.07 is a multiple of 0.01. */
export function isMultipleOf(value: number, step: number): boolean {
	if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return value % step === 0;
	if (!Number.isFinite(value) || !Number.isFinite(step)) return value === 0;
	const [a, b] = [decimal(value), decimal(step)];
	const exponent = Math.min(a.exponent, b.exponent);
	const scaled = (n: Decimal) => n.digits * 10n ** BigInt(n.exponent - exponent);
	return scaled(a) % scaled(b) === 0n;
}

interface Decimal {
	readonly digits: bigint;
	readonly exponent: number;
}

function decimal(value: number): Decimal {
	const [mantissa = "", exponent] = value.toExponential().split("e");
	const [whole, fraction = ""] = mantissa.split(".");
	return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}
