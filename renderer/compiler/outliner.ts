import type { Collection, Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import type { Problem } from "../../core/problem.ts";
import { foldersOf } from "./folders.ts";
import { labelOf } from "./naming.ts";
import type { Listing, Outline, RecordKey } from "./views.ts";

interface Listed {
	readonly records: readonly ContentRecord[];
	readonly listing: Listing;
}

/** Lists the project's records, and goes on listing those whose file is broken for the moment. */
export class Outliner {
	#outline: Outline = { name: undefined, collections: [], exports: [] };
	readonly #listed = new Map<string, Listed>();

	next(compilation: Compilation): { outline: Outline; changedListings: Map<string, Listing> } {
		const changedListings = new Map<string, Listing>();
		const { project } = compilation;
		if (!project) return { outline: this.#outline, changedListings };
		const broken = new Set(compilation.problems.filter(stopsReading).map(({ file }) => file));
		const collections = [...compilation.collections.values()].map((collection) => {
			const { name, files, settings } = collection;
			const brokenFiles = files.filter((file) => broken.has(file));
			const before = this.#listed.get(name);
			const records = withRemembered(collection, new Set(brokenFiles), before?.records ?? []);
			const listing = listingOf(compilation, records);
			if (!before || !isSameListing(before.listing, listing)) changedListings.set(name, listing);
			this.#listed.set(name, { records, listing });
			return { name, group: settings.group, files, brokenFiles };
		});
		this.#outline = { name: project.name, collections, exports: project.exports };
		return { outline: this.#outline, changedListings };
	}

	lastSeen({ collection, id }: RecordKey): ContentRecord | undefined {
		return this.#listed.get(collection)?.records.find((record) => record.id === id);
	}
}

export function stopsReading(problem: Problem): boolean {
	return problem.record === undefined && (problem.code === "syntax" || problem.code === "limit");
}

function withRemembered(
	collection: Collection,
	brokenFiles: ReadonlySet<string>,
	before: readonly ContentRecord[],
): ContentRecord[] {
	const records = [...collection.records.values()];
	if (brokenFiles.size === 0) return records;
	const remembered = before.filter(
		({ file, id }) => brokenFiles.has(file) && !collection.records.has(id),
	);
	const order = new Map(collection.files.map((file, index) => [file, index]));
	const place = ({ file }: ContentRecord) => order.get(file) ?? 0;
	return [...records, ...remembered].sort((a, b) => place(a) - place(b));
}

function listingOf(compilation: Compilation, records: readonly ContentRecord[]): Listing {
	const idOf = (record: ContentRecord) => record.id;
	return {
		ids: records.map(idOf),
		labels: records.map((record) => labelOf(compilation, record)),
		drafts: new Set(records.filter((record) => record.draft).map(idOf)),
		bases: new Set(records.filter((record) => record.abstract).map(idOf)),
		folders: foldersOf(records.map(({ file }) => file)),
	};
}

function isSameListing(a: Listing, b: Listing): boolean {
	return (
		isSameList(a.ids, b.ids) &&
		isSameList(a.labels, b.labels) &&
		isSameList([...a.drafts], [...b.drafts]) &&
		isSameList([...a.bases], [...b.bases]) &&
		isSameList([...a.folders].map(String), [...b.folders].map(String))
	);
}

function isSameList(a: readonly string[], b: readonly string[]): boolean {
	return a.length === b.length && a.every((item, index) => item === b[index]);
}
