import type { Fact, Facts } from "../../shared/trace.ts";

export function listIn(fact?: Fact): readonly Fact[] {
	return Array.isArray(fact) ? fact : [];
}

export function rowsIn(fact?: Fact): Facts[] {
	return listIn(fact).filter(
		(row): row is Facts => typeof row === "object" && row !== null && !Array.isArray(row),
	);
}
