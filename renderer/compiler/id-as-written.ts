import type { Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import { child } from "../../core/json/value.ts";

/** An integer id stays an integer, so that a reference to it passes its schema. */
export function idAsWritten(compilation: Compilation, record: ContentRecord): string | number {
	const rule = compilation.collections.get(record.collection)?.settings.id;
	const property = typeof rule === "object" && rule.length === 1 ? rule[0] : undefined;
	const written = property === undefined ? undefined : child(record.value, property);
	return typeof written === "number" ? written : record.id;
}
