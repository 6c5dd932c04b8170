export interface Run<Item> {
	readonly first: Item;
	readonly last: Item;
	/** The index of `first`. */
	readonly start: number;
	readonly count: number;
}

/** Neighbours with the same key make one run. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Run<Item>[] {
	const runs: Run<Item>[] = [];
	for (const [index, item] of items.entries()) {
		const run = runs.at(-1);
		if (run && keyOf(run.first) === keyOf(item)) {
			runs[runs.length - 1] = { ...run, last: item, count: run.count + 1 };
		} else runs.push({ first: item, last: item, start: index, count: 1 });
	}
	return runs;
}
