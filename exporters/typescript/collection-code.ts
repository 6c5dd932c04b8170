/** Names that `COLLECTION_CODE` and the rest of the index file use for themselves. */
export const RESERVED_NAMES = ["Collection", "Content", "collect", "content", "types"];

/** What every export starts with. It needs nothing newer than ES2015. */
export const COLLECTION_CODE = `export interface Collection<Id extends string | number, Entry> {
	/** In source order. */
	readonly ids: readonly Id[];
	/** In source order. */
	readonly records: readonly Entry[];
	/** The record for an id in your code, or for a reference in another record. */
	get(id: Id | \`\${Id}\`): Entry;
	/** The record, if any, for an id from outside, such as a saved game. Former ids count. */
	find(id: string | number): Entry | undefined;
	/** The id that the record which has, or had, this id goes by now. */
	currentId(id: string | number): Id | undefined;
}

function collect<Id extends string | number, Entry>(
	name: string,
	keys: readonly (Id | null)[],
	records: readonly Entry[],
	formerIds: readonly (readonly [string, Id])[] = [],
): Collection<Id, Entry> {
	const ids: Id[] = [];
	const found = new Map<string, { id: Id; record: Entry }>();
	records.forEach((record, index) => {
		const id = keys[index];
		if (id === null || id === undefined) return;
		ids.push(id);
		found.set(String(id), { id, record });
	});
	for (const [former, id] of formerIds) {
		const current = found.get(String(id));
		if (current) found.set(former, current);
	}
	return {
		ids,
		records,
		get(id) {
			const match = found.get(String(id));
			if (match) return match.record;
			throw new Error(\`No record '\${id}' in \${name}.\`);
		},
		find: (id) => found.get(String(id))?.record,
		currentId: (id) => found.get(String(id))?.id,
	};
}
`;
