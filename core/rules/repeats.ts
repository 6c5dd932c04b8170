/** The index and value of each entry that an earlier one already has. */
export function repeatsIn<Value>(values: readonly Value[]): [number, Value][] {
	return [...values.entries()].filter(([index, value]) => values.indexOf(value) < index);
}
