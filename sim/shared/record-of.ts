/** Checked content has every record that it refers to, so a miss is the caller's bug. */
export function recordOf<Entry extends { readonly id: string }>(
	records: readonly Entry[] | undefined,
	noun: string,
	id: string,
): Entry {
	const record = records?.find((candidate) => candidate.id === id);
	if (record === undefined) throw new RangeError(`The content has no ${noun} called '${id}'.`);
	return record;
}
