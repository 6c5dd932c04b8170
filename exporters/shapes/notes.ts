import { children, type Json } from "../../core/json/value.ts";
import { type Part, valuesOf } from "./parts.ts";

/** What a programmer should know of a place, as paragraphs for a doc comment. */
export function notesOn(parts: readonly Part[]): string[] {
	const first = (keyword: string): Json | undefined => valuesOf(parts, keyword)[0];
	const summary = first("description") ?? first("title");
	const labelled = (label: string, keyword: string): string[] => {
		const value = first(keyword);
		// A default with parts is not quoted, since some of them may not be for this audience.
		if (value === undefined || children(value).length > 0) return [];
		return [`${label} ${keyword === "x-unit" ? value : JSON.stringify(value)}.`];
	};
	const facts = [
		...labelled("Unit:", "x-unit"),
		...labelled("At least", "minimum"),
		...labelled("More than", "exclusiveMinimum"),
		...labelled("At most", "maximum"),
		...labelled("Less than", "exclusiveMaximum"),
		...labelled("Default:", "default"),
	];
	return [typeof summary === "string" ? summary : "", facts.join(" ")].filter(Boolean);
}
