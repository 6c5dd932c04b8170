import { describe, expect, it } from "vitest";
import { numberTextIn } from "../../../core/sheets/cell-number.ts";
import { decimalMarkOf } from "../../../core/sheets/decimal-mark.ts";
import { tableIn } from "../../../core/sheets/table.ts";
import { inline, sheetsIn, workbook } from "./workbook.ts";

async function tableOf(file, isKnown?) {
	return tableIn((await sheetsIn(file))[0], isKnown);
}

describe("the table in a sheet", () => {
	const body = "id,name,hp\na,Ant,1\nb,Bee,\n";

	it.each([
		["nothing", "", 1],
		["a title", "Creatures\n", 2],
		["a padded title and an empty row", "Creatures,,\n,,\n", 3],
		["a comment", "# Creatures, second draft\n", 2],
		["a date of export", "Creatures\nExported,2024-01-02\n", 3],
	])("is found under %s, with or without known headings", async (_, above, headerRow) => {
		for (const isKnown of [undefined, (text) => text === "id" || text === "hp"]) {
			const { value } = await tableOf(above + body, isKnown);
			expect(value.headerRow).toBe(headerRow);
			expect(value.rows.map(({ row }) => row)).toEqual([headerRow + 1, headerRow + 2]);
		}
	});

	it("leaves out empty rows and columns and a repeated header, and fills short rows", async () => {
		const { value } = await tableOf(", id ,,hp,\n,a,,1,\n\n,id,,hp,\n,b\n,c,,3,check\n");
		expect(value.headings).toEqual([
			{ text: "id", column: 2 },
			{ text: "hp", column: 4 },
		]);
		expect(value.rows.map(({ row, cells }) => [row, ...cells.map(({ text }) => text)])).toEqual([
			[2, "a", "1"],
			[5, "b", ""],
			[6, "c", "3"],
		]);
		expect(value.unheaded).toEqual([{ row: 6, column: 5 }]);
	});

	it("leaves out a title and a banner that are merged across it", async () => {
		const rows = [["Items"], ["id", "hp"], ["Weapons"], ["axe", "1"]].map(
			(row, i) =>
				`<row r="${i + 1}">${row.map((text, j) => inline("AB"[j] + (i + 1), text)).join("")}</row>`,
		);
		const after = '<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="A3:B3"/></mergeCells>';
		const { value } = await tableOf(workbook([{ rows: rows.join(""), after }]));
		expect([value.headerRow, ...value.rows.map(({ row }) => row)]).toEqual([2, 4]);
	});

	it("refuses a row that a bare separator has pushed past the header", async () => {
		const { message, cell } = await tableOf("id,note\na,one\nb,one, two, three\nc,x\nd,y\n");
		expect(message).toContain("This row has more cells than the header");
		expect(cell).toEqual({ row: 3, column: 3 });
	});

	it("reads only what is inside a Markdown fence", async () => {
		const { value } = await tableOf("Here it is:\n\n```csv\nid,n\na,1\n```\n\nEnjoy, all.\n");
		expect([value.headerRow, ...value.rows.map(({ row }) => row)]).toEqual([4, 5]);
	});

	it("skips a title of nearly the header's width, but not a header with a gap", async () => {
		const headerOf = async (text) => (await tableOf(text)).value.headerRow;
		expect(await headerOf("Monsters,draft,\nName,HP,Kind\nOrc,10,a\nElf,8,b\n")).toBe(2);
		expect(await headerOf("Name,HP,\nOrc,10,a\nElf,8,b\nImp,2,c\n")).toBe(1);
	});
});

describe("numbers in cells", () => {
	it.each([
		["9007199254740993", ".", "9007199254740993"],
		["1.0", ".", "1.0"],
		[" 007 ", ".", "7"],
		["1 234,50", ",", "1234.50"],
		["-$1,234.5", ".", "-1234.5"],
		["7%", ".", "0.07"],
		["150%", ".", "1.5"],
		["(.5)", ".", "-0.5"],
		["1,5E-07", ",", "1.5e-7"],
		["1,5", ".", undefined],
		["1$2", ".", undefined],
		["1-2", ".", undefined],
	])("reads '%s' by '%s' as %s", (text, mark, json) => {
		expect(numberTextIn(text, mark)).toBe(json);
	});

	it.each([
		[["1", "2"], ";", "."],
		[["1,234", "0,5"], ";", ","],
		[["1,234", "2.5"], ";", "."],
		[["1.234"], ",", "."],
		[["1,234"], ",", undefined],
		[["1,234"], ";", undefined],
		[["1.234"], "\t", undefined],
	])("gives %j parted by %j the decimal mark %s", (texts, separator, mark) => {
		expect(decimalMarkOf(texts, separator)).toBe(mark);
	});
});
