import { groupBy } from "../groups.ts";
import { createValidatorCache, loadSchemas, type SchemaLibrary } from "../schema/index.ts";
import { reachedFrom } from "../schema/schema.ts";
import { schemaNamedIn, vscodePairing } from "./declared-schemas.ts";
import type { FoundSchema, LeftOut } from "./findings.ts";
import { folderOf, foldersAbove, isVagueFolder, lastStepOf, stemOf, wordsOf } from "./names.ts";
import { type Fit, fitOf } from "./schema-fit.ts";
import type { ContentFile, SortedFiles } from "./sort-files.ts";
import { type Table, tablesOf } from "./tables.ts";

type Pair = Pick<FoundSchema, "path" | "source">;

/** With no name to vouch for it, a schema has to know nearly every key. */
const KNOWN = { withName: 0.5, alone: 0.8 };

/** Finds the schema, among those in a folder, that a file or a table was written for. */
export class Pairing {
	readonly #library: SchemaLibrary;
	readonly #validators = createValidatorCache();
	readonly #all: readonly string[];
	readonly #sound: readonly string[];
	readonly #byName: ReadonlyMap<string, readonly string[]>;
	readonly #declared = new Map<ContentFile, Pair>();
	readonly #declaredInFolder = new Map<string, Pair>();
	readonly #ofFile = new Map<ContentFile, Pair | undefined>();

	constructor({ schemas, content, vscodeSettings }: SortedFiles) {
		this.#library = loadSchemas(schemas);
		this.#all = [...schemas.keys()];
		this.#sound = this.#all.filter((path) => this.#library.schema(path));
		this.#byName = groupBy(this.#sound, subjectOfSchema);
		const inVscode = vscodePairing(vscodeSettings, schemas);
		for (const file of content) {
			const own = schemaNamedIn(file, schemas);
			const path = own ?? inVscode(file.path);
			if (path === undefined || !this.#library.schema(path)) continue;
			const pair: Pair = { path, source: own === undefined ? "vscode" : "$schema" };
			this.#declared.set(file, pair);
			this.#declaredInFolder.set(folderOf(file.path), pair);
		}
	}

	ofFile(file: ContentFile): Pair | undefined {
		if (!this.#ofFile.has(file))
			this.#ofFile.set(file, this.#declared.get(file) ?? this.#guess(file));
		return this.#ofFile.get(file);
	}

	ofTable(table: Table): FoundSchema | undefined {
		const [file] = table.files;
		const ofFile = file && this.ofFile(file);
		const own = ofFile && this.#fit(ofFile.path, table);
		// A schema for the records of one list says nothing of the other lists in that file.
		if (
			ofFile &&
			own &&
			(own.describes === "file" || table.layout.title === undefined || suits(own))
		) {
			return { ...ofFile, describes: own.describes };
		}
		const named = this.#named([table.layout.title ?? ""], file?.path ?? "");
		return this.#best(named, table, "name", suits) ?? this.#best(this.#sound, table, "fit", isSure);
	}

	/** These schemas, and those that they refer to. */
	neededBy(paths: readonly string[]): string[] {
		const roots = paths.flatMap((path) => this.#library.schema(path) ?? []);
		const files = new Set([...reachedFrom(roots)].map(({ file }) => file));
		return this.#sound.filter((path) => files.has(path));
	}

	leftOut(used: readonly string[]): LeftOut[] {
		return this.#all
			.filter((path) => !used.includes(path))
			.map((path) => {
				if (this.#sound.includes(path))
					return { path, reason: "No content fits this schema.", isFaulty: false };
				const fault = this.#library.faults.find(
					({ file, severity }) => file === path && severity !== "warning",
				);
				const why = fault?.message ?? "It refers to one that is broken.";
				return { path, reason: `This schema can't be used. ${why}`, isFaulty: true };
			});
	}

	#guess(file: ContentFile): Pair | undefined {
		if (this.#sound.length === 0) return undefined;
		const tables = tablesOf([file]);
		const serves = (test: (fit: Fit) => boolean) => (path: string) =>
			tables.some((table) => [this.#fit(path, table)].some((fit) => fit && test(fit)));
		const folders = foldersAbove(file.path)
			.filter((folder) => !isVagueFolder(folder))
			.map(lastStepOf);
		const isOneRecord = tables.every(({ layout }) => layout.records.length === 0);
		const names = isOneRecord ? [...folders, stemOf(file.path)] : [stemOf(file.path), ...folders];
		const sibling = this.#declaredInFolder.get(folderOf(file.path));
		const named = this.#named(names, file.path).find(serves(suits));
		if (named !== undefined)
			return { path: named, source: named === sibling?.path ? sibling.source : "name" };
		return sibling && isOneRecord && serves(isSure)(sibling.path) ? sibling : undefined;
	}

	/** The schemas with one of these names, the nearest first, and then a `schema.json` beside the file. */
	#named(names: readonly string[], file: string): string[] {
		const remoteness = (schema: string) =>
			foldersAbove(file).findIndex((folder) => schema.startsWith(folder));
		const called = (subject: string) =>
			(this.#byName.get(subject) ?? []).toSorted((a, b) => remoteness(a) - remoteness(b));
		const subjects = names
			.map((name) => wordsOf(name).join(""))
			.filter((subject) => subject !== "");
		return [
			...subjects.flatMap(called),
			...called("").filter((path) => folderOf(path) === folderOf(file)),
		];
	}

	#best(
		paths: readonly string[],
		table: Table,
		source: Pair["source"],
		test: (fit: Fit) => boolean,
	) {
		const fits = paths.flatMap((path) => {
			const fit = this.#fit(path, table);
			return fit && test(fit) ? { path, ...fit } : [];
		});
		const [best, next] = fits.sort((a, b) => b.known - a.known);
		const isTied = source === "fit" && next?.known === best?.known;
		return best && !isTied ? { path: best.path, describes: best.describes, source } : undefined;
	}

	#fit(path: string, table: Table): Fit | undefined {
		const schema = this.#library.schema(path);
		return schema && fitOf(schema, table, this.#validators);
	}
}

/** Content that breaks its own schema is still paired with it: finding that is what a schema is for. */
function suits(fit: Fit): boolean {
	return fit.known >= KNOWN.withName || fit.isValid();
}

function isSure(fit: Fit): boolean {
	return fit.known >= KNOWN.alone && fit.isValid();
}

/** `loot-tables.schema.json` and `LootTableSchema.json` are both about "loottabl". */
function subjectOfSchema(path: string): string {
	return wordsOf(stemOf(path))
		.filter((word) => word !== "schema")
		.join("");
}
