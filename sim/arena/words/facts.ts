// A studio's module may report anything under any rule, so facts are read with care.
import type { Fact, Facts } from "../../shared/trace.ts";
import { nameOf } from "../names.ts";
import { rounded } from "./amounts.ts";

export function list(fact: Fact | undefined): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

export function isFacts(fact: Fact | undefined): fact is Facts {
	return typeof fact === "object" && fact !== null && !Array.isArray(fact);
}

export function who(id: Fact | undefined): string {
	return nameOf(String(id));
}

/** One or two by name, and more by number. */
export function enemies(ids: Fact | undefined): string {
	const all = list(ids);
	return all.length > 2 ? `${all.length} enemies` : all.map(who).join(" and ");
}

export function place(point: Fact | undefined): string {
	if (!isFacts(point)) return "somewhere";
	return `(${rounded(Number(point.x))}, ${rounded(Number(point.y))})`;
}
