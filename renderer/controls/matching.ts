/** Those with every word of the query in their names: an exact match first, then those that start with it. */
export function matching<Item>(
	items: readonly Item[],
	query: string,
	namesOf: (item: Item) => readonly string[],
): readonly Item[] {
	const wanted = query.trim().toLowerCase();
	if (wanted === "") return items;
	const words = wanted.split(/\s+/);
	const ranks: Item[][] = [[], [], []];
	for (const item of items) {
		const names = namesOf(item).map((name) => name.toLowerCase());
		if (!words.every((word) => names.some((name) => name.includes(word)))) continue;
		const leads = names.some((name) => name.startsWith(wanted));
		ranks[names.includes(wanted) ? 0 : leads ? 1 : 2]?.push(item);
	}
	return ranks.flat();
}
