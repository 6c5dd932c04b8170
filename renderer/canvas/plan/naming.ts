/** Namesakes are told apart by their order: "Wall 1", "Wall 2". */
export function numbered(names: readonly string[]): string[] {
	const seen = new Map<string, number>();
	return names.map((name, index) => {
		const count = (seen.get(name) ?? 0) + 1;
		seen.set(name, count);
		return count === 1 && names.lastIndexOf(name) === index ? name : `${name} ${count}`;
	});
}

/** `stem`, or else the first of `stem 2`, `stem 3` and so on that is not `taken`. */
export function freeName(
	stem: string,
	taken: readonly (string | undefined)[],
	joiner = " ",
): string {
	let name = stem;
	for (let count = 2; taken.includes(name); count++) name = `${stem}${joiner}${count}`;
	return name;
}
