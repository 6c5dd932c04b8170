// The fields of a new collection, from a sheet's headings.
import { MARKS } from "../../compile/marks.ts";
import { capitalised } from "../../schema/words.ts";
import { folded, pathOfName } from "../column-name.ts";

/** As a programmer or an export would write it: `max_hp`, `attack.range`, `$extends`. */
const KEY_LIKE = /^[^\s.()]+(\.[^\s.()]+)*$/;

/** Headings that are keys already stay as they are. If any is in words, such as `Max HP`, all become `maxHP`. */
export function pathsFor(headings: readonly string[]): string[][] {
	const areKeys = headings.every((heading) => KEY_LIKE.test(heading));
	return headings.map((heading) => {
		const mark = MARKS.find((key) => folded(key) === folded(heading));
		if (mark !== undefined) return [mark];
		const keys = KEY_LIKE.test(heading) ? pathOfName(heading) : [heading];
		return areKeys ? keys : keys.map(inCamelCase);
	});
}

function inCamelCase(heading: string): string {
	const text = heading === heading.toUpperCase() ? heading.toLowerCase() : heading;
	const [first, ...others] = text.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
	if (first === undefined) return heading;
	const lead = first.replace(/^\p{Lu}+$|^\p{Lu}/u, (capitals) => capitals.toLowerCase());
	return lead + others.map(capitalised).join("");
}
