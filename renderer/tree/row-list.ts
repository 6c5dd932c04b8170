import type { Row } from "./rows.ts";

/** Rows that are made only when they are asked for, since a collection may have 100,000. */
export interface RowList {
	readonly length: number;
	at(place: number): Row | undefined;
	/** -1 if no row has that key. */
	placeOf(key: string): number;
}

export function listOf(rows: readonly Row[]): RowList {
	return {
		length: rows.length,
		at: (place) => rows[place],
		placeOf: (key) => rows.findIndex((row) => row.key === key),
	};
}

export function joined(lists: readonly RowList[]): RowList {
	let length = 0;
	const runs = lists.map((list) => {
		length += list.length;
		return { list, start: length - list.length };
	});
	return {
		length,
		at(place) {
			const run = place < length ? runs.findLast(({ start }) => start <= place) : undefined;
			return run?.list.at(place - run.start);
		},
		placeOf(key) {
			for (const { list, start } of runs) {
				const place = list.placeOf(key);
				if (place >= 0) return start + place;
			}
			return -1;
		},
	};
}
