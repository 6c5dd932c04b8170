/** `blue-melee-2` is "blue melee 2". */
export function nameOf(id: string): string {
	return id.replaceAll("-", " ");
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What fits inside a figure: `blue-melee-2` is "M2". */
export function badgeOf({ id, unit }: { readonly id: string; readonly unit: string }): string {
	const [initial = ""] = unit;
	return initial.toUpperCase() + id.slice(id.lastIndexOf("-") + 1);
}
