// The turns of phrase that every system's sentences share.
import type { Fact } from "./trace.ts";
import { type Citation, partsOf, plainText, say, type Wording } from "./wording.ts";

/** "blue melee 2" for `blue-melee-2`. */
export function nameOf(id: Fact | undefined): string {
	return String(id).replaceAll("-", " ");
}

/** "Blue melee 2". */
export function titleOf(id: Fact | undefined): string {
	return capitalised(nameOf(id));
}

/** A citation keeps the case that content gave it. */
export function capitalised(words: string): string;
export function capitalised(words: Wording): Wording;
export function capitalised(words: Wording): Wording {
	if (typeof words === "string") return words.charAt(0).toUpperCase() + words.slice(1);
	return words.map((part, n) => (n === 0 && typeof part === "string" ? capitalised(part) : part));
}

/** To the nearest tenth, or to one part in `perUnit`. */
export function rounded(value: number, perUnit = 10): number {
	return Math.floor(value * perUnit + 0.5) / perUnit;
}

/** "no ally", "1 ally", "2 allies". */
export function counted(count: number, one: string, many = `${one}s`): string {
	return count === 0 ? `no ${one}` : `${count} ${count === 1 ? one : many}`;
}

/** One or two by name, and more by number. */
export function enemiesNamed(ids: readonly Fact[]): string {
	if (ids.length === 0) return "nobody";
	return ids.length > 2 ? `${ids.length} enemies` : ids.map(nameOf).join(" and ");
}

export function joined(items: readonly (Wording | Citation)[], between = ", "): Wording {
	return items.flatMap((item, n) => (n === 0 ? partsOf(item) : [between, ...partsOf(item)]));
}

/** "A", "A and B", "A, B and C", or "nothing". */
export function listed(items: readonly (Wording | Citation)[], conjunction = "and"): Wording {
	const last = items.at(-1);
	if (last === undefined) return "nothing";
	if (items.length === 1) return partsOf(last);
	return joined([joined(items.slice(0, -1)), last], ` ${conjunction} `);
}

/** With a full stop, unless whoever wrote it has ended it already. */
export function asSentence(words: Wording): Wording {
	return /[.!?]$/.test(plainText(words)) ? words : say`${words}.`;
}
