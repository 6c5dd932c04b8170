/** "blue hunter 2" for `blue-hunter-2`, and "shard 7" for `shard-7`. */
export function nameOf(id: string): string {
	return id.replaceAll("-", " ");
}

export function capitalised(words: string): string {
	return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "Blue hunter 2". */
export function titleOf(id: string): string {
	return capitalised(nameOf(id));
}
