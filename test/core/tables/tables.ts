import { compile } from "../../../core/compile/compile.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { readSheets } from "../../../core/sheets/read-sheets.ts";
import { columnLetters } from "../../../core/sheets/sheet.ts";
import { writeSheet } from "../../../core/sheets/write-sheet.ts";
import { exportTable } from "../../../core/tables/export-table.ts";
import { countsOf } from "../../../core/tables/import-plan.ts";
import { planImport } from "../../../core/tables/plan-import.ts";
import { compileProject } from "../projects.ts";

export const ITEM = {
	type: "object",
	required: ["id", "price"],
	additionalProperties: false,
	properties: {
		id: { type: "string" },
		name: { type: "string", title: "Display name" },
		price: { type: "integer", minimum: 0 },
		weight: { type: "number", "x-unit": "kg" },
		rare: { type: "boolean" },
		kind: { enum: ["melee", "long-range"] },
		note: { type: ["string", "null"] },
		tags: { type: "array", items: { type: "string" } },
		upgrade: { type: "string", "x-ref": "items" },
		attack: {
			type: ["object", "null"],
			additionalProperties: false,
			properties: { range: { type: "number" }, damage: { type: "integer" } },
		},
	},
};

/** A project of one collection, `items`. Records may be given as text. */
export function shop(records, schema = ITEM, settings = {}) {
	return compileProject(
		{ items: { files: "items.json", recordSchema: "item.json", records: "/*", ...settings } },
		{ "item.json": schema, "items.json": records },
	);
}

export function objectOf(properties, more = {}) {
	return { type: "object", properties: { id: { type: "string" }, ...properties }, ...more };
}

export function exported(compilation, format = "csv", name = "items", curves = undefined) {
	const sheet = exportTable(compilation, compilation.collections.get(name), curves);
	return writeSheet(sheet.value, format).value;
}

export function rowsOf(compilation, name = "items", curves = undefined) {
	const { rows } = exportTable(compilation, compilation.collections.get(name), curves).value;
	return rows.map((row) => row.map(({ text }) => text));
}

/** `sheet` is the text of a CSV file, a file's bytes, or rows of cells. */
export async function imported(compilation, sheet, options = {}, name = "items") {
	const sheets = Array.isArray(sheet)
		? [{ name: "", rows: sheet.map((row) => row.map(asCell)) }]
		: (await readSheets(typeof sheet === "string" ? new TextEncoder().encode(sheet) : sheet)).value;
	const plan = planImport(compilation, name, sheets, options);
	const after = compile(applyChanges(compilation.sources, plan.files), { previous: compilation });
	const records = [...(after.collections.get(name)?.records.values() ?? [])];
	return {
		...plan,
		...countsOf(plan),
		after,
		own: records.map(({ own }) => own),
		said: plan.problems.map(({ severity, cell, message }) => {
			const place = cell ? `${columnLetters(cell.column)}${cell.row} ` : "";
			return `${place}${severity}: ${message}`;
		}),
	};
}

function asCell(cell) {
	if (typeof cell === "object") return cell;
	return { kind: typeof cell === "string" ? "text" : typeof cell, text: String(cell) };
}
