import type { Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import { findRecord } from "../../core/compile/records.ts";
import { toPointer } from "../../core/json/pointer.ts";
import { isEqual } from "../../core/json/value.ts";
import type { Bookmark } from "./views.ts";

interface Trail {
	readonly record: ContentRecord;
	/** All the records of its file, when it was last seen. */
	readonly neighbours: readonly ContentRecord[];
}

/** Keeps each tab on its record while the designer retypes its id, even through ids that won't do. */
export class Follower {
	readonly #trails = new Map<number, Trail>();

	find(compilation: Compilation, { tab, record: key }: Bookmark): ContentRecord | undefined {
		if (tab === undefined) return findRecord(compilation, key);
		const trail = this.#trails.get(tab);
		const record = trail ? follow(compilation, trail) : findRecord(compilation, key);
		if (record) this.#trails.set(tab, { record, neighbours: neighboursOf(compilation, record) });
		return record;
	}

	lastSeen({ tab }: Bookmark): ContentRecord | undefined {
		return tab === undefined ? undefined : this.#trails.get(tab)?.record;
	}
}

function follow(compilation: Compilation, trail: Trail): ContentRecord | undefined {
	const last = trail.record;
	const namesake = findRecord(compilation, last);
	if (namesake && isEqual(namesake.own, last.own)) return namesake;
	// If no record has come or gone around it, whatever now stands in its place is it.
	const neighbours = neighboursOf(compilation, last);
	if (neighbours.length !== trail.neighbours.length) return namesake;
	const pointer = toPointer(last.path);
	const place = trail.neighbours.findIndex(
		({ id, path }) => id === last.id && toPointer(path) === pointer,
	);
	return neighbours[place] ?? namesake;
}

/** With those that have no id, or another's. */
function neighboursOf(compilation: Compilation, record: ContentRecord): readonly ContentRecord[] {
	const parts = compilation.collections.get(record.collection)?.parts;
	return parts?.find(({ file }) => file.path === record.file)?.records ?? [];
}
