// A decision's facts are loose data. These read them for a sentence.
import type { Fact, Facts } from "../../shared/trace.ts";
import { EFFECT_WORDS } from "../effect-words.ts";
import { capitalised, nameOf } from "../names.ts";

/** "blue melee 2". */
export function who(id: Fact | undefined): string {
	return nameOf(String(id));
}

/** "Blue melee 2". */
export function titleOf(id: Fact | undefined): string {
	return capitalised(who(id));
}

export function spaced(term: Fact | undefined): string {
	return String(term).replaceAll("-", " ");
}

export function spellOf(effect: Fact | undefined): string {
	const known = Object.entries(EFFECT_WORDS).find(([kind]) => kind === effect);
	return known?.[1].spell ?? spaced(effect);
}

export function whole(value: Fact | undefined): number {
	return Math.floor(Number(value) + 0.5);
}

export function time(seconds: Fact | undefined): string {
	return `${whole(Number(seconds) * 100) / 100} s`;
}

export function counted(count: number, one: string, many: string): string {
	return count === 0 ? `no ${one}` : `${count} ${count === 1 ? one : many}`;
}

export function list(fact: Fact | undefined): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

export function rows(fact: Fact | undefined): Facts[] {
	return list(fact).filter((row): row is Facts => typeof row === "object" && row !== null);
}
