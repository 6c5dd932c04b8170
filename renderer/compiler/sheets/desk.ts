import type { FileChange } from "../../../core/edit/changes.ts";
import { type Result, refuse, succeed } from "../../../core/result.ts";
import { isAmong } from "../../../core/shape/homes.ts";
import type { SheetFormat } from "../../../core/sheets/format.ts";
import { MOST_BYTES, TOO_MANY_BYTES } from "../../../core/sheets/limits.ts";
import { readSheets } from "../../../core/sheets/read-sheets.ts";
import type { Sheet } from "../../../core/sheets/sheet.ts";
import { writeSheet } from "../../../core/sheets/write-sheet.ts";
import { holdsCurves } from "../../../core/tables/curves/export-curves.ts";
import { exportTable } from "../../../core/tables/export-table.ts";
import type { CurveForm, ImportOptions } from "../../../core/tables/import-plan.ts";
import type { Compilations } from "../compilations.ts";
import { PendingImport } from "./pending-import.ts";
import type { ChangeKind, ImportPreview, ShownChange } from "./views.ts";

/** Writes collections as spreadsheets, and holds the one file that is being imported. */
export class SheetDesk {
	readonly #compilations: Compilations;
	#file: File | undefined;
	#sheets: readonly Sheet[] = [];
	#exists = isAmong([]);
	#pending: PendingImport | undefined;

	constructor(compilations: Compilations) {
		this.#compilations = compilations;
	}

	curveCollections(): string[] {
		return [...this.#compilations.now().collections.values()]
			.filter(holdsCurves)
			.map(({ name }) => name);
	}

	/** As a blob, which crosses to the page without being copied. */
	export(name: string, format: SheetFormat, curves: CurveForm | undefined): Result<Blob> {
		const compilation = this.#compilations.now();
		const collection = compilation.collections.get(name);
		if (!collection) return refuse(`There is no collection '${name}' now.`);
		const sheet = exportTable(compilation, collection, curves);
		const bytes = sheet.ok ? writeSheet(sheet.value, format) : sheet;
		return bytes.ok ? succeed(new Blob([bytes.value])) : bytes;
	}

	/** Gives the names of its sheets. A new collection keeps clear of `otherFiles`, which the project may not read. */
	async open(file: File, otherFiles: readonly string[]): Promise<Result<string[]>> {
		this.close();
		this.#file = file;
		this.#exists = isAmong(otherFiles);
		const sheets = await sheetsIn(file);
		if (!sheets.ok) return sheets;
		// Another may have been chosen meanwhile.
		if (this.#file === file) this.#sheets = sheets.value;
		return succeed(sheets.value.map(({ name }) => name));
	}

	close(): void {
		this.#file = undefined;
		this.#sheets = [];
		this.#pending = undefined;
	}

	preview(collection: string, options: ImportOptions): ImportPreview {
		return this.#importInto(collection, options).preview;
	}

	/** Some of the records that the last preview counted. */
	changedRecords(kind: ChangeKind | "all", from: number, count: number): ShownChange[] {
		return this.#pending?.changes(kind, from, count) ?? [];
	}

	changes(collection: string, options: ImportOptions): Result<FileChange[]> {
		const { problems, files } = this.#importInto(collection, options).plan;
		const error = problems.find(({ severity }) => severity === "error");
		return error ? refuse(error.message) : succeed([...files]);
	}

	#importInto(collection: string, options: ImportOptions): PendingImport {
		const now = this.#compilations.now();
		if (!this.#pending?.isFor(now, collection, options)) {
			const all = { ...options, exists: this.#exists };
			this.#pending = new PendingImport(now, collection, this.#sheets, all);
		}
		return this.#pending;
	}
}

async function sheetsIn(file: File): Promise<Result<Sheet[]>> {
	if (file.size > MOST_BYTES) return TOO_MANY_BYTES;
	const bytes = await file.arrayBuffer().catch(() => undefined);
	if (bytes) return readSheets(new Uint8Array(bytes));
	return refuse(
		"It can't be opened: it may be a folder, or have been moved or locked by another program.",
	);
}
