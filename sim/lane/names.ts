/** The id of its record in `units`: that of `blue-melee-2` is `melee`. */
export function unitIdOf(id: string): string {
	return id.slice(id.indexOf("-") + 1, id.lastIndexOf("-"));
}

/** What fits inside a figure: `blue-melee-2` is "M2". Past 9 there is room only for the letter. */
export function badgeOf({ id, kind }: { readonly id: string; readonly kind: string }): string {
	const [initial = ""] = kind;
	const number = id.slice(id.lastIndexOf("-") + 1);
	return initial.toUpperCase() + (number.length > 1 ? "" : number);
}
