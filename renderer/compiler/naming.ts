import type { Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import { child } from "../../core/json/value.ts";
import type { NamedRecord } from "./views.ts";

export function nameOf(compilation: Compilation, record: ContentRecord): NamedRecord {
	return { collection: record.collection, id: record.id, label: labelOf(compilation, record) };
}

export function labelOf(compilation: Compilation, record: ContentRecord): string {
	const property = compilation.collections.get(record.collection)?.settings.label;
	const label = property === undefined ? undefined : child(record.value, property);
	const usable = typeof label === "number" || (typeof label === "string" && label.trim() !== "");
	return usable ? String(label) : record.id;
}

export function recordsOf(compilation: Compilation, collection: string): ContentRecord[] {
	return [...(compilation.collections.get(collection)?.records.values() ?? [])];
}

export function scenariosOf(compilation: Compilation): ContentRecord[] {
	return recordsOf(compilation, "scenarios").filter(({ abstract }) => !abstract);
}
