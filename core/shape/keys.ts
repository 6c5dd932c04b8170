/** The key for a name that a designer typed, in the style of the keys beside it: `attackRange`. */
export function keyFor(name: string, neighbours: readonly string[]): string {
	const words = name.replace(/['’]/g, "").match(/[\p{L}\p{N}\p{M}_]+/gu) ?? [];
	const count = (style: RegExp) => neighbours.filter((key) => style.test(key)).length;
	const joiner = ["_", "-"].find((mark) => count(RegExp(`.${mark}.`)) > count(/\p{Ll}\p{Lu}/u));
	if (joiner) return words.join(joiner).toLowerCase();
	const startsHigh = count(/^\p{Lu}/u) > count(/^\p{Ll}/u);
	const cased = words.map((word, i) => {
		const rest =
			word === word.toUpperCase() && i === 0 ? word.slice(1).toLowerCase() : word.slice(1);
		const first = word.charAt(0);
		return (i > 0 || startsHigh ? first.toUpperCase() : first.toLowerCase()) + rest;
	});
	return cased.join("");
}
