import { isFacts } from "../../shared/facts.ts";
import { rounded } from "../../shared/phrases.ts";
import type { Fact } from "../../shared/trace.ts";

/** A figure from content, as it was typed: skills leave tails such as 3.6000000000000005. */
export function exact(value: number): number {
	return rounded(value, 1_000_000);
}

export function percent(share: number): string {
	return `${exact(100 * share)}%`;
}

/** A measure that is to be read beside a limit, which rounding must not make it seem to equal. */
export function beside(value: number, limit: number): string {
	if (rounded(value) !== rounded(limit) || exact(value) === exact(limit)) {
		return String(rounded(value));
	}
	return `just ${value > limit ? "over" : "under"} ${rounded(limit)}`;
}

export function place(point: Fact | undefined): string {
	if (!isFacts(point)) return "somewhere";
	return `(${rounded(Number(point.x))}, ${rounded(Number(point.y))})`;
}
