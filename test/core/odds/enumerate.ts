// Odds by brute force, from content as written. It shares no code with what it checks, but the curve.
import fc from "fast-check";
import { curveAt } from "../../../sim/curves/curve.ts";

const between = (min, max) => fc.integer({ min, max });

/** Small dice, as their text and as every equally likely result. */
export function anyDice(mostTerms, mostDice, mostSides) {
	const term = fc
		.tuple(fc.boolean(), between(1, mostDice), between(1, mostSides), fc.nat())
		.chain((parts) => fc.constantFrom("", "kh", "kl").map((keep) => termOf(keep, ...parts)));
	const sum = fc
		.tuple(between(-2, 2), fc.array(term, { maxLength: mostTerms }))
		.map(([constant, terms]) => ({
			text: constant + terms.map(({ text }) => text).join(""),
			results: terms.reduce(
				(sums, { results }) => sums.flatMap((sum) => results.map((result) => sum + result)),
				[constant],
			),
		}));
	const range = fc.tuple(between(-2, 2), between(1, mostSides)).map(([min, length]) => ({
		text: `${min}..${min + length - 1}`,
		results: Array.from({ length }, (_, i) => min + i),
	}));
	return fc.oneof(sum, sum, range);
}

function termOf(keep, subtracted, count, sides, pick) {
	const kept = keep ? 1 + (pick % count) : count;
	const results = Array.from({ length: sides ** count }, (_, code) => {
		const faces = Array.from(
			{ length: count },
			(_, i) => 1 + (Math.floor(code / sides ** i) % sides),
		);
		faces.sort((a, b) => (keep === "kl" ? a - b : b - a));
		return faces.slice(0, kept).reduce((sum, face) => sum + (subtracted ? -face : face), 0);
	});
	return { text: `${subtracted ? "-" : "+"}${count}d${sides}${keep && keep + kept}`, results };
}

/** A spread is a list of probabilities: of a quantity of 0, of 1, and so on. */
const NONE = [1];

function both(a, b) {
	const spread = new Array(a.length + b.length - 1).fill(0);
	for (const [i, p] of a.entries()) for (const [j, q] of b.entries()) spread[i + j] += p * q;
	return spread;
}

function mix(weighted) {
	const total = weighted.reduce((sum, [weight]) => sum + weight, 0);
	if (total === 0) return NONE;
	const spread = [];
	for (const [weight, part] of weighted) {
		for (const [i, p] of part.entries()) spread[i] = (spread[i] ?? 0) + (p * weight) / total;
	}
	return spread;
}

/** The whole spread of `item`'s quantity. `resultsOf` lists what each dice text can roll. */
export function enumerate(content, inputs, item, resultsOf) {
	const times = (dice, spread) =>
		mix(resultsOf(dice).map((n) => [1, new Array(Math.max(0, n)).fill(spread).reduce(both, NONE)]));
	const input = (name) => inputs[name] ?? 0;
	const read = (share) =>
		typeof share === "number" ? share : Math.max(0, curveAt(content.curves[0], input(share.input)));
	const holds = ({ when = {} }) =>
		Object.entries(when).every(([name, { min, max }]) => !(input(name) < min || input(name) > max));
	const ofEntry = (entry) =>
		times(entry.quantity, entry.table ? ofTable(entry.table) : entry.item === item ? [0, 1] : NONE);

	function ofTable(id) {
		const { rolls, pick, entries } = content.lootTables.find((table) => table.id === id);
		const present = entries.filter(holds);
		if (pick === "one") return times(rolls, mix(present.map((e) => [read(e.weight), ofEntry(e)])));
		const tries = present.map((entry) => {
			const chance = Math.min(1, read(entry.chance));
			return mix([
				[chance, ofEntry(entry)],
				[1 - chance, NONE],
			]);
		});
		return times(rolls, tries.reduce(both, NONE));
	}

	const [{ roll, tiers }] = content.rewardSets;
	const ofTier = (i) =>
		i < 0
			? NONE
			: tiers[i].loot
					.map(ofTable)
					.reduce(both, tiers[i].lower === "include" ? ofTier(i - 1) : NONE);
	const reached = resultsOf(roll).map(
		(result) => tiers.filter((tier) => tier.min <= result + input("bonus")).length - 1,
	);
	const tierChances = tiers.map((_, i) => reached.filter((at) => at === i).length / reached.length);
	const byTier = [-1, ...tiers.keys()].map((i) => [
		reached.filter((at) => at === i).length,
		ofTier(i),
	]);
	return { spread: mix(byTier), tierChances };
}
