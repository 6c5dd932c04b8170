/** The one with the lowest cost. A tie goes to the first, which among players is the lower number. */
export function lowest<Item>(
	items: readonly Item[],
	cost: (item: Item) => number,
): Item | undefined {
	let best: Item | undefined;
	let bestCost = Number.POSITIVE_INFINITY;
	for (const item of items) {
		const itemCost = cost(item);
		if (itemCost >= bestCost) continue;
		best = item;
		bestCost = itemCost;
	}
	return best;
}

/** The one with the highest worth, with ties as for `lowest`. */
export function highest<Item>(
	items: readonly Item[],
	worth: (item: Item) => number,
): Item | undefined {
	return lowest(items, (item) => -worth(item));
}
