import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { usesOf } from "../compile/uses.ts";
import { startsWith } from "../json/pointer.ts";
import { addressOf } from "../project/address.ts";

/** Harm that removing a record would do to others, and that no problem would show afterwards. */
export function hazardOfRemoving(
	compilation: Compilation,
	record: ContentRecord,
): string | undefined {
	return takesOthersAlong(compilation, record) ?? renumbersOthers(compilation, record);
}

function takesOthersAlong({ collections }: Compilation, record: ContentRecord): string | undefined {
	const inside = [...collections.values()]
		.filter(({ name }) => name !== record.collection)
		.flatMap(({ parts }) => parts.find(({ file }) => file.path === record.file)?.records ?? [])
		.find(({ path }) => startsWith(path, record.path));
	return inside && `${addressOf(inside)} lies inside ${addressOf(record)}, and would go with it.`;
}

function renumbersOthers(compilation: Compilation, record: ContentRecord): string | undefined {
	const collection = compilation.collections.get(record.collection);
	const index = record.path.at(-1);
	if (collection?.settings.id !== "$key" || typeof index !== "number") return undefined;
	for (const later of collection.records.values()) {
		const [use] = Number(later.id) >= index ? usesOf(compilation, later) : [];
		if (!use || use.record === record) continue;
		return `Ids in ${collection.name} are places in a list, so ${addressOf(use.record)}, which refers to ${addressOf(later)}, would refer to another record.`;
	}
	return undefined;
}
