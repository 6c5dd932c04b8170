import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import type { Path } from "../json/pointer.ts";
import { children, type Json } from "../json/value.ts";

export interface Match {
	readonly record: ContentRecord;
	/** From the record's root. Empty for an id that is a key or a file's name. */
	readonly path: Path;
	/** What is there, if it is a plain value. */
	readonly text: string | undefined;
}

export interface Matches {
	/** In source order, up to the limit. */
	readonly listed: readonly Match[];
	readonly total: number;
	readonly records: number;
}

/** The ids, keys and values that hold `query`, in any case. What is inherited is found at its base. */
export function searchProject({ collections }: Compilation, query: string, limit: number): Matches {
	const wanted = query.trim().toLowerCase();
	const holds = (text: string | undefined) => text?.toLowerCase().includes(wanted) === true;
	const listed: Match[] = [];
	const path: (string | number)[] = [];
	let [total, records] = [0, 0];
	const note = (record: ContentRecord, text: string | undefined) => {
		if (++total <= limit) listed.push({ record, path: [...path], text });
	};
	const visit = (record: ContentRecord, value: Json) => {
		const text = typeof value === "object" ? undefined : String(value);
		const key = path.at(-1);
		if (holds(text) || (typeof key === "string" && holds(key))) note(record, text);
		for (const [step, inner] of children(value)) {
			path.push(step);
			visit(record, inner);
			path.pop();
		}
	};
	for (const collection of wanted === "" ? [] : collections.values()) {
		const { id } = collection.settings;
		const isOneValue = typeof id !== "string" && id.length === 1;
		for (const record of collection.records.values()) {
			const before = total;
			if (!isOneValue && holds(record.id)) note(record, record.id);
			visit(record, record.own);
			if (total > before) records++;
		}
	}
	return { listed, total, records };
}
