import { child, isArray, isObject, type Json } from "../json/value.ts";
import type { ReferenceTarget } from "./project.ts";

/** Reads the value of a `refs` entry or an `x-ref`; undefined if it names no collection. */
export function readReferenceTarget(declared: Json | undefined): ReferenceTarget | undefined {
	const to = oneOrMany(isObject(declared) ? child(declared, "to") : declared);
	if (to.length === 0 || !to.every((name) => typeof name === "string")) return undefined;
	const by = child(declared, "by");
	return {
		to,
		by: typeof by === "string" ? by : undefined,
		keys: child(declared, "keys") === true,
		none: oneOrMany(child(declared, "none")).filter((value) => typeof value !== "object"),
	};
}

export function oneOrMany(value: Json | undefined): readonly Json[] {
	if (value === undefined) return [];
	return isArray(value) ? value : [value];
}
