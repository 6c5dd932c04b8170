// Exact counting. `Ways` lists how many ways each result can come up, from the lowest result on.
import type { DiceTerm } from "../../sim/dice/dice.ts";

export type Ways = readonly bigint[];

/** For the sum of `terms`. */
export function waysOfTerms(terms: readonly DiceTerm[]): Ways {
	// Dice that are all kept have the same shape whether they are added or subtracted.
	const countBySides = new Map<number, number>();
	const keeping: Ways[] = [];
	for (const term of terms) {
		const { count, kept, sides } = term;
		if (kept < count) keeping.push(waysOfKeeping(term));
		else countBySides.set(sides, (countBySides.get(sides) ?? 0) + count);
	}
	return waysOfAll([waysOfPlainDice(countBySides), ...keeping]);
}

/**
 * The ways are the coefficients of P = ∏ ((1 − xˢ) / (1 − x))ⁿ, over n dice of each size s.
 * Matching coefficients in P′ = P · (log P)′ gives each from running sums of those before it:
 * k·p[k] = Σ n·(p[k−1] + p[k−2] + …) − Σ n·s·(p[k−s] + p[k−2s] + …).
 */
function waysOfPlainDice(countBySides: ReadonlyMap<number, number>): Ways {
	let dice = 0n;
	let spread = 0;
	const sizes = [...countBySides].map(([sides, count]) => {
		dice += BigInt(count);
		spread += count * (sides - 1);
		return { sides, faces: BigInt(count * sides), sums: new Array<bigint>(sides).fill(0n) };
	});

	const ways = [1n];
	let sumOfAll = 1n;
	for (let k = 1; k <= spread / 2; k++) {
		let multiple = dice * sumOfAll;
		for (const { sides, faces, sums } of sizes) {
			if (k < sides) continue;
			const sum = (sums[k % sides] ?? 0n) + (ways[k - sides] ?? 0n);
			sums[k % sides] = sum;
			multiple -= faces * sum;
		}
		const next = multiple / BigInt(k);
		ways.push(next);
		sumOfAll += next;
	}
	// The upper half mirrors the lower.
	return ways.concat(ways.slice(0, spread + 1 - ways.length).reverse());
}

/**
 * Goes by the lowest face kept and by how many dice beat it: those are plain dice over the faces
 * above it, and every other kept die shows that face.
 */
function waysOfKeeping({ sign, count, sides, kept, keep }: DiceTerm): Ways {
	const ways = new Array<bigint>(kept * (sides - 1) + 1).fill(0n);
	for (let lowest = 1; lowest <= sides; lowest++) {
		const mostAbove = lowest < sides ? kept - 1 : 0;
		for (let above = 0; above <= mostAbove; above++) {
			const orders = choose(count, above) * waysToTie(count - above, kept - above, lowest);
			const start = kept * (lowest - 1) + above;
			waysOfPlainDice(new Map([[sides - lowest, above]])).forEach((higher, i) => {
				ways[start + i] = (ways[start + i] ?? 0n) + orders * higher;
			});
		}
	}
	// Keeping the lowest mirrors keeping the highest, and so does subtracting.
	return (keep === "highest") === sign > 0 ? ways : ways.reverse();
}

/** Of `count` dice, at least `least` show `face` and the rest show less. */
function waysToTie(count: number, least: number, face: number): bigint {
	let ways = 0n;
	let waysUnder = 1n;
	for (let under = 0; under <= count - least; under++) {
		ways += choose(count, under) * waysUnder;
		waysUnder *= BigInt(face - 1);
	}
	return ways;
}

/** Exact in doubles, for the 20 dice that a term may keep from. */
function choose(count: number, chosen: number): bigint {
	let ways = 1;
	for (let i = 0; i < chosen; i++) ways = (ways * (count - i)) / (i + 1);
	return BigInt(ways);
}

/** For the sum of independent parts, joined in halves so that the sides of each product are alike. */
function waysOfAll(parts: readonly Ways[]): Ways {
	if (parts.length <= 1) return parts[0] ?? [1n];
	const half = parts.length >> 1;
	return waysOfBoth(waysOfAll(parts.slice(0, half)), waysOfAll(parts.slice(half)));
}

/** Packs each list into one huge integer, so that a single multiplication does the convolution. */
function waysOfBoth(a: Ways, b: Ways): Ways {
	if (a.length === 1 && a[0] === 1n) return b;
	const digits = (totalOf(a) * totalOf(b)).toString(16).length;
	const pack = (list: Ways) =>
		BigInt(`0x${list.map((ways) => ways.toString(16).padStart(digits, "0")).join("")}`);
	const length = a.length + b.length - 1;
	const product = (pack(a) * pack(b)).toString(16).padStart(length * digits, "0");
	return Array.from({ length }, (_, i) =>
		BigInt(`0x${product.slice(i * digits, (i + 1) * digits)}`),
	);
}

function totalOf(ways: Ways): bigint {
	return ways.reduce((total, count) => total + count, 0n);
}
