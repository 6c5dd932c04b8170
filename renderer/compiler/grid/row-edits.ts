// Adding, copying, marking and deleting whole rows.
import type { ContentRecord } from "../../../core/compile/compilation.ts";
import { allMentions } from "../../../core/compile/uses.ts";
import { type Batch, editRecords } from "../../../core/edit/edit-records.ts";
import { hazardOfRemoving } from "../../../core/edit/removal-hazard.ts";
import type { Operation } from "../../../core/json/operation.ts";
import { child, isObject } from "../../../core/json/value.ts";
import { addressOf } from "../../../core/project/address.ts";
import { type Result, refuse, succeed } from "../../../core/result.ts";
import { counted, keyInWords } from "../../../core/schema/words.ts";
import { labelOf } from "../naming.ts";
import type { Area } from "./cell-edits.ts";
import { FreshIds } from "./fresh-ids.ts";
import { copyOfRow } from "./new-rows.ts";
import type { Written } from "./writes.ts";

export interface Harm {
	/** The first few records that would be left with an error, in words. */
	readonly users: readonly string[];
	readonly userCount: number;
	readonly hazard: string | undefined;
}

const USERS_LISTED = 100;

export function duplicate(area: Area): Result<Written> {
	const { table, records } = area;
	const fresh = new FreshIds(table);
	const copies = records.map((record) => copyOfRow(table, record, fresh.forCopyOf(record.id)));
	const last = records.at(-1);
	// Where ids are places in a list, a copy among the others would renumber them.
	const isPlace = table.collection.settings.id === "$key" && typeof last?.path.at(-1) === "number";
	const added = copies.map((copy) => (last && !isPlace ? { ...copy, after: last } : copy));
	return carryOut(area, { added }, copies, "");
}

export function remove(area: Area): Result<Written> {
	const report = `Deleted ${counted(area.records.length, "record")}. Undo brings back what was deleted.`;
	return carryOut(area, { removed: area.records }, [], area.records.length > 0 ? report : "");
}

export function mark(area: Area, key: string, isSet: boolean): Result<Written> {
	const { records } = area;
	if (!records.every(({ own }) => isObject(own)))
		return refuse("Only a record that is an object can be marked.");
	const operation: Operation = isSet
		? { kind: "set", path: [key], value: true }
		: { kind: "remove", path: [key] };
	const edits = records
		.filter(({ own }) => isSet || child(own, key) !== undefined)
		.map((record) => ({ record, operations: [operation] }));
	return carryOut(area, { edits }, records, "");
}

/** Records that go too are no loss. */
export function harmOfDeleting({ table: { compilation }, records }: Area): Harm {
	const doomed = new Set(records.map(addressOf));
	const users = new Map<string, ContentRecord>();
	for (const [{ record: user }, used] of allMentions(compilation)) {
		const isBereft = doomed.has(addressOf(used)) && !doomed.has(addressOf(user));
		if (isBereft) users.set(addressOf(user), user);
	}
	let hazard: string | undefined;
	for (const record of records) hazard ??= hazardOfRemoving(compilation, record);
	const inWords = (user: ContentRecord) =>
		`${labelOf(compilation, user)} (${keyInWords(user.collection)})`;
	const listed = new Set([...users.values()].slice(0, USERS_LISTED).map(inWords));
	return { users: [...listed], userCount: users.size, hazard };
}

function carryOut(
	{ table }: Area,
	batch: Batch,
	left: readonly { id: string }[],
	report: string,
): Result<Written> {
	const changes = editRecords(table.compilation, batch);
	return changes.ok
		? succeed({ changes: changes.value, ids: left.map(({ id }) => id), report })
		: changes;
}
