// The stage of compile that works out derived columns, and reports what is wrong with them.
import { partKey } from "../compile/compile-collection.ts";
import type { Finding } from "../compile/finding.ts";
import { append } from "../groups.ts";
import type { JsonFile } from "../json/json-file.ts";
import type { Catalogue } from "../measures/records/ground.ts";
import type { Problem } from "../problem.ts";
import type { DerivedColumn } from "./columns.ts";
import { type Declared, Derivation } from "./derivation.ts";
import { faultsOfCells, problemsOfMeasure } from "./problems.ts";

export interface Derived {
	readonly columns: ReadonlyMap<string, readonly DerivedColumn[]>;
	/** In `muster.json`. */
	readonly problems: readonly Problem[];
	readonly findings: readonly Finding[];
}

const NONE: Derived = { columns: new Map(), problems: [], findings: [] };

export function declaredIn({ collections }: Pick<Catalogue, "collections">): Declared[] {
	return [...collections.values()].flatMap((collection) =>
		collection.settings.derived.map((settings) => ({ collection, settings })),
	);
}

export function checkDerived(catalogue: Catalogue, projectFile: JsonFile): Derived {
	const declared = declaredIn(catalogue);
	if (declared.length === 0) return NONE;
	const derivation = new Derivation(catalogue, declared);
	const usable = declared
		.filter((each) => !derivation.misnamed.has(each))
		.map((each) => derivation.ready(each));
	const problems = [...derivation.misnamed].map(([{ collection, settings }, message]) => {
		const path = ["collections", collection.name, "derived", settings.name];
		return projectFile.locate({ code: "project", message, path, atKey: true });
	});

	// In an open schema, what a name means can change with the records.
	const meanings = JSON.stringify(
		usable.map(({ notes, fault }) => [notes.mentions, notes.names, fault]),
	);
	const shipped = new Set(usable.filter(({ settings }) => settings.exported));
	for (const { uses } of shipped) for (const used of uses) shipped.add(used);
	const findings: Finding[] = [];
	const { trails } = derivation.ground;
	for (const column of derivation.columns) {
		problems.push(...problemsOfMeasure(catalogue, projectFile, column));
		if (column.fault) continue;
		const { collection, settings } = column;
		const blocks = column.fill((part, workOut) =>
			catalogue.memory.stages.derived.get(
				JSON.stringify([settings.name, partKey(collection.name, part.file)]),
				[part, settings, meanings],
				workOut,
				({ trail }) => trails.holds(trail),
			),
		);
		const faults = faultsOfCells(
			projectFile,
			column,
			blocks,
			shipped.has(column) ? "error" : "warning",
		);
		problems.push(...faults.problems);
		findings.push(...faults.findings);
	}
	const columns = new Map<string, DerivedColumn[]>();
	for (const column of usable) append(columns, column.collection.name, column.asDerived());
	return { columns, problems, findings };
}
