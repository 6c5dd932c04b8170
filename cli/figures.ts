/** A finite number in decimal, as `Number` alone would also take "", "0x10" and "Infinity". */
export function readNumber(text: string): number | undefined {
	const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim());
	return isDecimal && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** To so many significant digits, but never rounding off a whole part. */
export function figure(value: number, digits: number): string {
	const rounded = Number(value.toPrecision(digits));
	return String(Math.abs(rounded) >= 10 ** digits ? Math.round(value) : rounded);
}

/** What is merely likely never reads as 100%, nor what is merely rare as 0%. */
export function percent(chance: number): string {
	if (chance > 0.9999 && chance < 1) return ">99.99%";
	return `${chance > 0 && chance < 0.001 ? figure(chance * 100, 2) : (chance * 100).toFixed(2)}%`;
}
