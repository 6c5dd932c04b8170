// Two sheets for an armoury. Each changes every record from the other, so an import can be run again and again.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Compilation } from "../core/compile/compilation.ts";
import type { Cell } from "../core/sheets/sheet.ts";
import { writeSheet } from "../core/sheets/write-sheet.ts";
import { exportTable } from "../core/tables/export-table.ts";

/** For one record in so many, each sheet has another of its own, which the next import prunes. */
const NEW_ONE_IN = 10;

export function writePriceLists(folder: string, compilation: Compilation): void {
	const weapons = compilation.collections.get("weapons");
	const sheet = weapons && exportTable(compilation, weapons);
	if (!sheet?.ok) throw new Error("The armoury can't be exported.");
	const [header = [], ...rows] = sheet.value.rows;
	const [id, price] = ["id", "price"].map((name) => header.findIndex(({ text }) => text === name));
	for (const rise of [1, 2]) {
		const changed = (row: readonly Cell[], suffix: string) =>
			row.map((cell, i) => {
				if (i === id) return { ...cell, text: cell.text + suffix };
				return i === price ? { ...cell, text: `${Number(cell.text) + rise}` } : cell;
			});
		const extras = rows
			.filter((_, i) => i % NEW_ONE_IN === 0)
			.map((row) => changed(row, `-${rise}`));
		const all = [header, ...rows.map((row) => changed(row, "")), ...extras];
		const bytes = writeSheet({ name: "weapons", rows: all }, "csv");
		if (!bytes.ok) throw new Error(bytes.message);
		writeFileSync(join(folder, `prices-${rise}.csv`), bytes.value);
	}
}

/** The one that was not imported last. */
export function nextPriceList(folder: string, { collections }: Compilation): string {
	const rise = collections.get("weapons")?.records.has("weapon-0-1") ? 2 : 1;
	return join(folder, `prices-${rise}.csv`);
}
