export type SheetFormat = "csv" | "tsv" | "xlsx";

const FORMATS: readonly SheetFormat[] = ["csv", "tsv", "xlsx"];

/** What to write under this name. A file that is read is known by its bytes instead. */
export function formatOf(fileName: string): SheetFormat | undefined {
	return FORMATS.find((format) => fileName.toLowerCase().endsWith(`.${format}`));
}
