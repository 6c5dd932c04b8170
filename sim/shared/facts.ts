// A decision's facts are loose data, and a studio's module may report anything. These read them with care.
import type { Fact, Facts } from "./trace.ts";

export function isFacts(fact: Fact | undefined): fact is Facts {
	return typeof fact === "object" && fact !== null && !Array.isArray(fact);
}

export function listIn(fact: Fact | undefined): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

/** Such as the candidates that a decision weighed. */
export function rowsIn(fact: Fact | undefined): Facts[] {
	return listIn(fact).filter(isFacts);
}
