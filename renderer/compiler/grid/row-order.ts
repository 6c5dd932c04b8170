import type { Collection, Compilation, ContentRecord } from "../../../core/compile/compilation.ts";
import { append } from "../../../core/groups.ts";
import { compareGists, filterOf, type Gist, searchOf } from "./filter.ts";
import { type Table, tableOf } from "./table.ts";
import type { Query } from "./views.ts";

/** The rows for one query. Edits move none and hide none, so that no row jumps from under the designer. */
export class RowOrder {
	readonly #query: Query;
	#collection: Collection;
	/** With those that are filtered out, and the deleted, which an undo puts back in their places. */
	#ids: string[];
	readonly #hidden = new Set<string>();
	#rows: readonly ContentRecord[];
	#isStale = false;

	constructor(table: Table, query: Query) {
		this.#query = query;
		this.#collection = table.collection;
		const passes = sieveOf(table, query);
		const records = sorted([...table.collection.records.values()], table, query);
		for (const record of records) if (!passes(record)) this.#hidden.add(record.id);
		this.#ids = records.map(({ id }) => id);
		this.#rows = records.filter(({ id }) => !this.#hidden.has(id));
	}

	get rows(): readonly ContentRecord[] {
		return this.#rows;
	}

	get isStale(): boolean {
		return this.#isStale;
	}

	/** Catches up with the edits made since it was last asked. */
	follow(table: Table): void {
		const [before, now] = [this.#collection, table.collection];
		if (before === now) return;
		this.#collection = now;
		const { sort, search, filters } = this.#query;
		// Files are in order of their names, so there a new or renamed record would move the rest.
		const sharesFiles = now.settings.records.includes("*") && now.settings.id !== "$file";
		if (sharesFiles && !sort && search === "" && filters.length === 0) {
			this.#rows = [...now.records.values()];
			return;
		}
		if (before.ids !== now.ids) this.#seatNewcomers(before, now);
		const rows: ContentRecord[] = [];
		for (const id of this.#ids) {
			const record = this.#hidden.has(id) ? undefined : now.records.get(id);
			if (record) rows.push(record);
		}
		this.#rows = rows;
		const passes = sieveOf(table, this.#query);
		const sortedBy = sort && table.column(sort.column);
		const isInOrder = (a: ContentRecord | undefined, b: ContentRecord | undefined) =>
			!a ||
			!b ||
			!sortedBy ||
			compareGists(table.gist(a, sortedBy), table.gist(b, sortedBy), sort.descending) <= 0;
		const wasStale = this.#isStale;
		this.#isStale = rows.some(
			(record, row) =>
				(wasStale || record !== before.records.get(record.id)) &&
				!(passes(record) && isInOrder(rows[row - 1], record) && isInOrder(record, rows[row + 1])),
		);
	}

	/** A renamed record keeps its row, a copy follows its original in their file, and any other goes last. */
	#seatNewcomers(before: Collection, now: Collection): void {
		const known = new Set(this.#ids);
		const gone = [...before.records.values()].filter(({ id }) => !now.records.has(id));
		const vacated = new Map(gone.map((record) => [seatOf(record), record.id]));
		const isOneRenamed = gone.length === 1 && before.records.size === now.records.size;
		const followers = new Map<string | undefined, string[]>();
		const last: string[] = [];
		let [previous, waiting]: [string | undefined, ContentRecord[]] = [undefined, []];
		for (const record of now.records.values()) {
			const { id } = record;
			if (known.has(id)) {
				for (const newcomer of waiting) {
					if (newcomer.file === record.file) append(followers, previous, newcomer.id);
					else last.push(newcomer.id);
				}
				[previous, waiting] = [id, []];
				continue;
			}
			const formerId = isOneRenamed ? gone[0]?.id : vacated.get(seatOf(record));
			if (formerId === undefined) waiting.push(record);
			else append(followers, formerId, id);
		}
		const seated = this.#ids.flatMap((id) => [id, ...(followers.get(id) ?? [])]);
		this.#ids = seated.concat(
			followers.get(undefined) ?? [],
			last,
			waiting.map(({ id }) => id),
		);
	}
}

/** Those that pass the query's search and filters, in the files' order. */
export function recordsMatching(compilation: Compilation, query: Query): ContentRecord[] {
	const table = tableOf(compilation, query.collection);
	return table ? [...table.collection.records.values()].filter(sieveOf(table, query)) : [];
}

function seatOf({ file, path }: ContentRecord): string {
	return JSON.stringify([file, path]);
}

function sieveOf(table: Table, { search, filters }: Query): (record: ContentRecord) => boolean {
	const tests = filters.flatMap(([name, typed]) => {
		const column = table.column(name);
		return column ? [{ column, passes: filterOf(typed) }] : [];
	});
	const isFound = searchOf(search);
	const gistsOf = (record: ContentRecord): Gist[] =>
		table.columns.map((column) => table.gist(record, column));
	return (record) =>
		tests.every(({ column, passes }) => passes(table.gist(record, column))) &&
		(search === "" || isFound(gistsOf(record)));
}

function sorted(records: ContentRecord[], table: Table, { sort }: Query): ContentRecord[] {
	const column = sort && table.column(sort.column);
	if (!column) return records;
	return records
		.map((record) => ({ record, gist: table.gist(record, column) }))
		.sort((a, b) => compareGists(a.gist, b.gist, sort.descending))
		.map(({ record }) => record);
}
