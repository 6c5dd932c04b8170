// Records as a designer writes them, with the schemas' defaults filled in as compile would.
export function curve(id, points, rest = {}) {
	const filled = { interpolation: "linear", after: "hold", round: "none", ...rest };
	return { id, points: points.map(([x, y]) => ({ x, y })), ...filled };
}

export function table(id, entries, rest = {}) {
	const filled = entries.map((entry) => ({ quantity: 1, weight: 1, chance: 1, ...entry }));
	return { id, rolls: 1, pick: "one", entries: filled, ...rest };
}

export function rewardSet(id, roll, tiers) {
	return { id, roll, tiers: tiers.map((tier) => ({ loot: [], lower: "replace", ...tier })) };
}

/** `t0` uses `t1`, and so on; the last has the entry `end`. */
export function chainOfTables(length, end) {
	return Array.from({ length }, (_, i) =>
		table(`t${i}`, [i + 1 < length ? { table: `t${i + 1}` } : end]),
	);
}

export function valueFrom(result) {
	if (!result.ok) throw new Error(result.message);
	return result.value;
}
