import type { AdventureEvent, AdventureResult } from "./events.ts";
import type { AdventureRecord, RecordOwner } from "./record.ts";

/** Where records live. Either method may answer at once or with a promise. */
export interface AdventureStore {
	/** Undefined for a player who has none yet. */
	load(owner: RecordOwner): AdventureRecord | undefined | Promise<AdventureRecord | undefined>;
	/**
	 * As one atomic step: stores the record if the stored revision is the expected one, and says
	 * whether it did. Loot given and costs taken in that same step happen exactly once.
	 */
	compareAndSet(write: AdventureWrite): boolean | Promise<boolean>;
}

export interface AdventureWrite {
	readonly record: AdventureRecord;
	/** 0 where there must be no record yet. */
	readonly expectedRevision: number;
	/** What caused the change, and what came of it. */
	readonly event: AdventureEvent;
	readonly result: AdventureResult;
}

/** For tests and prototypes. It keeps JSON text, as a database would, so it shares no objects. */
export class MemoryAdventureStore implements AdventureStore {
	private readonly rows = new Map<string, { readonly revision: number; readonly json: string }>();

	load(owner: RecordOwner): AdventureRecord | undefined {
		const row = this.rows.get(keyOf(owner));
		return row && JSON.parse(row.json);
	}

	compareAndSet({ record, expectedRevision }: AdventureWrite): boolean {
		const key = keyOf(record);
		if ((this.rows.get(key)?.revision ?? 0) !== expectedRevision) return false;
		this.rows.set(key, { revision: record.revision, json: JSON.stringify(record) });
		return true;
	}
}

function keyOf({ region, player }: RecordOwner): string {
	return JSON.stringify([region, player]);
}
