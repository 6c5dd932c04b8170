import { nameOf, rounded } from "../../shared/phrases.ts";
import type { Fact } from "../../shared/trace.ts";
import { EFFECT_WORDS } from "../effect-words.ts";

export function spellOf(effect: Fact | undefined): string {
	const known = Object.entries(EFFECT_WORDS).find(([kind]) => kind === effect);
	return known?.[1].spell ?? nameOf(effect);
}

export function whole(value: Fact | undefined): number {
	return rounded(Number(value), 1);
}

export function time(seconds: Fact | undefined): string {
	return `${rounded(Number(seconds), 100)} s`;
}

export function placeOf(x: Fact | undefined, y: Fact | undefined): string {
	return `(${whole(x)}, ${whole(y)})`;
}
