// Where new records go: after a given one, after the collection's last, or in files of their own.
import type { Collection, ContentRecord } from "../compile/compilation.ts";
import { groupBy } from "../groups.ts";
import type { Literal } from "../json/literal.ts";
import { type Path, valueAt } from "../json/pointer.ts";
import { layoutOf } from "../json/print.ts";
import { printTidily } from "../json/rewrite.ts";
import { child, isArray } from "../json/value.ts";
import { type Result, refuse, succeed } from "../result.ts";
import type { FilePlans } from "./file-plans.ts";
import type { NewFiles } from "./new-files.ts";
import { withId } from "./record-id.ts";

export interface NewRecord {
	readonly collection: string;
	readonly id: string;
	/** As it is to be written. The id is put in where it belongs. */
	readonly value: Literal;
	/** The record that it follows, where they share a file. Otherwise it goes last. */
	readonly after?: ContentRecord;
}

const DONE = succeed(undefined);

export function planAdditions(
	plans: FilePlans,
	newFiles: NewFiles,
	collection: Collection,
	added: readonly NewRecord[],
): Result<undefined> {
	const records = withIds(collection, added);
	if (!records.ok) return records;
	const { settings, parts, name } = collection;
	const layout = layoutOf(parts.at(-1)?.file.text ?? "");
	const addFile = (stem: string, held: readonly NewRecord[]) => {
		const file = newFiles.pathFor(collection, stem);
		if (!file.ok) return file;
		const value = nest(settings.records, held, settings.id === "$key");
		plans.replace(file.value, printTidily(value, layout, "") + layout.lineEnd);
		return DONE;
	};
	if (settings.records.includes("*") && settings.id !== "$file") {
		return parts.length > 0
			? planInsertions(plans, collection, records.value)
			: addFile(name, records.value);
	}
	for (const record of records.value) {
		const made = addFile(record.id, [record]);
		if (!made.ok) return made;
	}
	return DONE;
}

function withIds(collection: Collection, added: readonly NewRecord[]): Result<NewRecord[]> {
	const records = new Map<string, NewRecord>();
	for (const record of added) {
		const { id } = record;
		if (!collection.complete)
			return refuse(
				`A file of ${collection.name} can't be read, and '${id}' may be in it. Mend that first.`,
			);
		if (collection.records.has(id) || records.has(id))
			return refuse(`There is already a record '${id}'.`);
		const whole = withId(collection, id, record.value);
		if (!whole.ok) return whole;
		records.set(id, { ...record, value: whole.value });
	}
	return succeed([...records.values()]);
}

function planInsertions(
	plans: FilePlans,
	{ name, settings, parts }: Collection,
	added: readonly NewRecord[],
): Result<undefined> {
	const star = settings.records.lastIndexOf("*");
	const files = new Map(parts.map(({ file }) => [file.path, file]));
	const lastPart = parts.findLast(({ records }) => records.length > 0) ?? parts.at(-1);
	const end = {
		file: lastPart?.file.path ?? "",
		path: lastPart?.records.at(-1)?.path ?? settings.records,
	};
	// Where ids are places, one put in the middle would renumber the rest.
	const leaderOf = ({ after }: NewRecord) =>
		settings.id === "$key" && typeof after?.path[star] === "number" ? undefined : after;

	for (const [leader, followers] of groupBy(added, leaderOf)) {
		const { file, path } = leader ?? end;
		const holder = path.slice(0, star);
		if (settings.records.slice(0, star).includes("*") && path === settings.records)
			return refuse(`There is no place in ${file} for a first record. Add it by hand.`);
		const siblings = valueAt(files.get(file)?.value, holder);
		const inList = isArray(siblings) || (siblings === undefined && settings.id !== "$key");
		const step = leader?.path[star];
		// Past the leader and all inside it, so that these are added before it can be removed.
		const place = [...holder, ...(step === undefined ? [] : [step]), Infinity];
		for (const [i, { id, value: record }] of followers.entries()) {
			const value = nest(settings.records.slice(star + 1), [{ id, value: record }], false);
			if (settings.id === "$key" && isArray(siblings) && id !== String(siblings.length + i))
				return refuse(
					`Ids in ${name} are places in a list, so the next one is ${siblings.length + i}.`,
				);
			if (!inList && child(siblings, id) !== undefined)
				return refuse(`${file} already has a key '${id}'.`);
			if (typeof step === "number") {
				plans.shift(file, place, { kind: "insert", path: [...holder, step + 1 + i], value });
			} else {
				const after = step === undefined ? undefined : (followers[i - 1]?.id ?? step);
				const at = [...holder, inList ? "-" : id];
				plans.shift(file, place, { kind: "set", path: at, value, after });
			}
		}
	}
	return DONE;
}

/** A value with these records at `place`. Where it has no `*`, there is room for only the first. */
function nest(
	[step, ...rest]: Path,
	records: readonly Pick<NewRecord, "id" | "value">[],
	keyed: boolean,
): Literal {
	if (step === undefined) return records[0]?.value ?? null;
	if (step !== "*") return new Map([[String(step), nest(rest, records, keyed)]]);
	const inside = records.map((record) => [record.id, nest(rest, [record], keyed)] as const);
	return keyed ? new Map(inside) : inside.map(([, value]) => value);
}
