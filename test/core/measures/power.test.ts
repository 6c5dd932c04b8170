import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { power } from "../../../core/measures/power.ts";

const between = (min: number, max: number) =>
	fc.integer({ min: 0, max: 1e9 }).map((step) => min + ((max - min) * step) / 1e9);

/** How many doubles apart. */
function stepsBetween(a: number, b: number): number {
	const [first, second] = new BigInt64Array(new Float64Array([a, b]).buffer);
	return Math.abs(Number(first! - second!));
}

describe("powers", () => {
	it.each([
		["levels to a fraction", between(0, 1000), between(-5, 5)],
		["growth over many levels", between(0.5, 2), fc.integer({ min: -1000, max: 1000 })],
		["a base very near 1", between(1 - 1e-9, 1 + 1e-9), between(-1e11, 1e11)],
		["any size", fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE }), between(-3, 3)],
		["a negative base", between(-50, -0.1), fc.integer({ min: -200, max: 200 })],
	])("are within one step of Math.pow: %s", (_, bases, exponents) => {
		const isClose = (a: number, b: number) => stepsBetween(power(a, b), a ** b) <= 1;
		fc.assert(fc.property(bases, exponents, isClose), { numRuns: 3000 });
	});

	it("are exact where the result is a whole number, under fractional exponents too", () => {
		const wrong = [];
		for (let root = 2n; root <= 300n; root++) {
			for (let n = 0n; root ** n <= Number.MAX_SAFE_INTEGER; n++) {
				for (const parts of [1n, 2n, 4n]) {
					const [base, exponent] = [Number(root ** parts), Number(n) / Number(parts)];
					if (power(base, exponent) !== Number(root ** n)) wrong.push([base, exponent]);
				}
			}
		}
		expect(wrong).toEqual([]);
	});

	it("give each power of ten as it would be typed, and each power of two", () => {
		for (let n = -307; n <= 308; n++) expect(power(10, n)).toBe(Number(`1e${n}`));
		for (let n = -1074, exact = Number.MIN_VALUE; n <= 1024; n++, exact *= 2) {
			expect(power(2, n)).toBe(exact);
		}
	});

	it("round as the square root does", () => {
		const agrees = (x: number) => power(x, 0.5) === Math.sqrt(x);
		fc.assert(fc.property(between(0, 1e6), agrees), { numRuns: 3000 });
	});

	it.each([
		[0, 0, 1],
		[0, 2.5, 0],
		[0, -1, Infinity],
		[-8, 1 / 3, NaN],
		[-1, 1e308, 1],
		[2, 1e308, Infinity],
		[0.5, 1e308, 0],
	])("raise %d to %d as %d", (base, exponent, expected) => {
		expect(power(base, exponent)).toBe(expected);
	});
});

it("measures use only arithmetic that every engine agrees on, and generate no code", () => {
	const folder = new URL("../../../core/measures/", import.meta.url);
	const barred =
		/Math\.(?!(sqrt|floor|abs|min|max|LN2|SQRT2|SQRT1_2)\b)|\s\*\*=?\s|\b(eval|Function|Date)\(/;
	for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
		name.endsWith(".ts"),
	)) {
		const code = readFileSync(new URL(file, folder), "utf8").replace(/^\s*(\/\/|\/?\*).*/gm, "");
		expect(code.match(barred)?.[0], file).toBeUndefined();
	}
});
