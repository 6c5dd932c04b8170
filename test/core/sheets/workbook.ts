// Workbooks as other programs write them, made from the XML of their rows.
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { readSheets } from "../../../core/sheets/read-sheets.ts";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Style 1 is a date, 2 a time, and 3 a percentage. */
const STYLES = `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="21"/><xf numFmtId="9"/></cellXfs></styleSheet>`;

interface Tab {
	name?: string;
	state?: string;
	rows: string;
	after?: string;
}

export function workbook(tabs: Tab[], texts = "") {
	const listed = tabs.map(
		({ name = "Sheet", state = "visible" }, i) =>
			`<sheet name="${name}" sheetId="${i + 1}" state="${state}" r:id="r${i}"/>`,
	);
	const relations = tabs.map(
		(_, i) =>
			`<Relationship Id="r${i}" Type="${RELATION}/worksheet" Target="worksheets/${i}.xml"/>`,
	);
	return archive({
		"xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets>${listed.join("")}</sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships>${relations.join("")}</Relationships>`,
		"xl/styles.xml": STYLES,
		"xl/sharedStrings.xml": `<sst>${texts}</sst>`,
		...Object.fromEntries(
			tabs.map(({ rows, after = "" }, i) => [
				`xl/worksheets/${i}.xml`,
				`<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
			]),
		),
	});
}

export function archive(parts: Record<string, string>) {
	return zipSync(Object.fromEntries(Object.entries(parts).map(([k, v]) => [k, strToU8(v)])));
}

export function inline(address: string, text: string) {
	return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

export async function sheetsIn(file: string | Uint8Array) {
	const read = await readSheets(typeof file === "string" ? strToU8(file) : file);
	expect(read.message).toBeUndefined();
	return read.value;
}

export async function textsIn(file: string | Uint8Array) {
	const [{ rows }] = await sheetsIn(file);
	return rows.map((row) => row.map(({ text }) => text));
}

export async function refusalOf(file: string | Uint8Array) {
	return (await readSheets(typeof file === "string" ? strToU8(file) : file)).message;
}
