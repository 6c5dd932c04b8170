// What measures name, so that a rename can follow it and a removal can warn of it.
import type { Compilation } from "../compile/compilation.ts";
import { matches } from "../compile/references.ts";
import { JsonFile } from "../json/json-file.ts";
import type { Operation } from "../json/operation.ts";
import type { Path } from "../json/pointer.ts";
import type { Mentioned } from "../measures/records/notes.ts";
import { PROJECT_FILE } from "../project/project.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { type DerivedColumn, derivedColumnsOf } from "./columns.ts";
import { locateInMeasure } from "./locate.ts";

type Columns = Pick<Compilation, "derived">;

/** A field or a derived column. In its path, `*` is any element of a list or a map. */
export interface FieldPlace {
	readonly collection: string;
	readonly path: Path;
}

interface RecordKey {
	readonly collection: string;
	readonly id: string;
}

/** The derived columns that read any of these fields, or anything inside them. */
export function columnsUsingField(
	compilation: Columns,
	fields: readonly FieldPlace[],
): DerivedColumn[] {
	return allColumns(compilation).filter(({ mentions }) =>
		mentions.some(({ of }) => of.kind === "field" && isAmong(fields, of)),
	);
}

/** Operations on `muster.json`. `fields` are all the places that share the renamed key. */
export function operationsForRenamedField(
	compilation: Columns,
	fields: readonly FieldPlace[],
	to: string,
): Result<Operation[]> {
	const rival = fields.find(
		({ collection, path }) =>
			path.length === 1 &&
			path[0] !== to &&
			derivedColumnsOf(compilation, collection).some(({ name }) => name === to),
	);
	if (rival) return refuse(`'${to}' is already a derived column of ${rival.collection}.`);
	const isRenamed = (of: Mentioned) => of.kind === "field" && isAmong(fields, of);
	for (const { collection, name, mentions } of allColumns(compilation)) {
		const starts = new Set(mentions.filter(({ of }) => isRenamed(of)).map(({ start }) => start));
		const twin = mentions.find(({ of, start }) => starts.has(start) && !isRenamed(of));
		if (twin) {
			return refuse(
				`The derived column '${name}' of ${collection} reads this field and its namesake in ${twin.of.collection} by one name. Change that column first.`,
			);
		}
	}
	return succeed(rewriting(compilation, (of) => (isRenamed(of) ? to : undefined)));
}

/** Operations on `muster.json`, for comparisons such as `rarity == 'epic'`. */
export function operationsForRenamedValues(
	compilation: Columns,
	fields: readonly FieldPlace[],
	renames: ReadonlyMap<string, string>,
): Operation[] {
	return rewriting(compilation, (of) =>
		of.kind === "value" && isAmong(fields, of) ? renames.get(of.value) : undefined,
	);
}

/** Operations on `muster.json`. */
export function operationsForRenamedRecord(
	compilation: Columns,
	record: RecordKey,
	to: string,
): Operation[] {
	return rewriting(compilation, (of) => (isRecord(record, of) ? to : undefined));
}

/** Each place where a measure names the record. */
export function measuresNaming(
	compilation: Pick<Compilation, "derived" | "sources">,
	record: RecordKey,
) {
	const uses = allColumns(compilation).flatMap((derived) =>
		derived.mentions
			.filter(({ of }) => isRecord(record, of))
			.map((mention) => ({ derived, mention })),
	);
	if (uses.length === 0) return [];
	const file = new JsonFile(PROJECT_FILE, compilation.sources.get(PROJECT_FILE) ?? "");
	return uses.map(({ derived: { collection, name, at: path }, mention }) => {
		const { line, column } = locateInMeasure(file, { code: "rule", message: "", path }, mention);
		return { collection, name, file: PROJECT_FILE, path, line, column };
	});
}

/** Every record that some measure names. */
export function recordsNamedInMeasures(compilation: Columns): RecordKey[] {
	return allColumns(compilation).flatMap(({ mentions }) =>
		mentions.flatMap(({ of }) => (of.kind === "record" ? of : [])),
	);
}

function allColumns({ derived }: Columns): DerivedColumn[] {
	return [...derived.values()].flat();
}

function isRecord({ collection, id }: RecordKey, of: Mentioned): boolean {
	return of.kind === "record" && of.collection === collection && of.id === id;
}

function isAmong(fields: readonly FieldPlace[], of: FieldPlace): boolean {
	return fields.some(
		({ collection, path }) =>
			collection === of.collection && path.length === of.path.length && matches(path, of.path),
	);
}

function rewriting(
	compilation: Columns,
	newNameOf: (of: Mentioned) => string | undefined,
): Operation[] {
	return allColumns(compilation).flatMap(({ measure, mentions, at }): Operation[] => {
		const edits = mentions.flatMap(({ of, start, end, rewrite }) => {
			const to = newNameOf(of);
			return to === undefined ? [] : { start, end, text: rewrite(to) };
		});
		// A word that may mean a field of several collections is mentioned once for each.
		const value = [...new Map(edits.map((edit) => [edit.start, edit])).values()]
			.sort((a, b) => b.start - a.start)
			.reduce(
				(whole, { start, end, text }) => whole.slice(0, start) + text + whole.slice(end),
				measure,
			);
		return value === measure ? [] : [{ kind: "set", path: at, value }];
	});
}
