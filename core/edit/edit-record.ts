import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { originOf } from "../compile/origin.ts";
import { findRecord, literalOf } from "../compile/records.ts";
import type { Literal } from "../json/literal.ts";
import type { Operation } from "../json/operation.ts";
import { toPointer, valueAt } from "../json/pointer.ts";
import { isObject } from "../json/value.ts";
import { type Address, addressOf } from "../project/address.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { addRecord, withId } from "./add-record.ts";
import { editFile, type FileChange } from "./changes.ts";
import { ownOperations } from "./own-operations.ts";
import { replacementFor } from "./replace-record.ts";

export { applyChanges, type FileChange } from "./changes.ts";
export { ownOperations } from "./own-operations.ts";

/** Paths are from the record's root. A base is never touched: the record overrides it. */
export function editRecord(
	compilation: Compilation,
	record: ContentRecord,
	operations: readonly Operation[],
): Result<FileChange[]> {
	const resolved = record.base ? literalOf(compilation, record) : record.value;
	const planned = ownOperations(record, operations, resolved);
	const changes = editFile(compilation.sources, record.file, planned);
	return changes.ok ? changes : (inheritedKey(record, operations) ?? changes);
}

/** Sets one value or a whole record, which is added if it is new. */
export function setAt(
	compilation: Compilation,
	address: Address,
	value: Literal,
): Result<FileChange[]> {
	const { id, path } = address;
	const collection = compilation.collections.get(address.collection);
	const record = findRecord(compilation, address);
	if (!collection || id === undefined || (!record && path.length > 0)) return noRecord(address);
	if (record && path.length > 0)
		return editRecord(compilation, record, [{ kind: "set", path, value }]);
	const whole = withId(collection, id, value);
	if (!whole.ok) return whole;
	if (!record) return addRecord(compilation, collection, id, whole.value);
	const replacement = replacementFor(compilation, record, whole.value);
	return editFile(compilation.sources, record.file, [
		{ kind: "set", path: record.path, value: replacement },
	]);
}

/** Removes one value or a whole record, and with it the file, if the record is all that there is. */
export function removeAt(compilation: Compilation, address: Address): Result<FileChange[]> {
	const record = findRecord(compilation, address);
	if (!record) return noRecord(address);
	if (address.path.length > 0)
		return editRecord(compilation, record, [{ kind: "remove", path: address.path }]);
	return removeRecord(compilation, record);
}

export function removeRecord(
	compilation: Compilation,
	record: ContentRecord,
): Result<FileChange[]> {
	if (record.path.length === 0) return succeed([{ file: record.file, text: undefined }]);
	return editFile(compilation.sources, record.file, [{ kind: "remove", path: record.path }]);
}

function noRecord({ collection, id }: Address): Result<never> {
	if (id === undefined) return refuse(`Name one record, as in ${collection}/<id>.`);
	return refuse(`There is no record ${addressOf({ collection, id })}.`);
}

function inheritedKey(
	record: ContentRecord,
	operations: readonly Operation[],
): Result<never> | undefined {
	const inherited = operations.find(
		({ kind, path }) =>
			(kind === "remove" || kind === "rename") &&
			isObject(valueAt(record.value, path.slice(0, -1))) &&
			valueAt(record.value, path) !== undefined &&
			valueAt(record.own, path) === undefined,
	);
	if (!inherited) return undefined;
	const base = originOf(record, inherited.path);
	return refuse(
		`${toPointer(inherited.path)} comes from ${addressOf(base)}. Change it there, or set another value here.`,
	);
}
