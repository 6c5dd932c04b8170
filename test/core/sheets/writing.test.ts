import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { cellsFromClipboard, clipboardText } from "../../../core/sheets/clipboard.ts";
import { writeSheet } from "../../../core/sheets/write-sheet.ts";
import { sheetsIn, textsIn } from "./workbook.ts";

const text = (text: string) => ({ kind: "text", text });
const number = (text: string) => ({ kind: "number", text });
const written = (rows, format, name = "items") => writeSheet({ name, rows }, format).value;
const partOf = (file, path) => strFromU8(unzipSync(file)[path]);

const AWKWARD = [
	..."=+-@'\",;|\t\r\n <>&é😀\x01\x7f\uFEFF\uFFFD",
	"_x000D_",
	"sep=",
	"007",
	"constructor",
	"__proto__",
	"#REF!",
];
const anyText = fc.oneof(
	fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 }),
	fc.string({ unit: "grapheme" }),
);
const anyTable = fc
	.array(fc.tuple(anyText, anyText), { maxLength: 8 })
	.map((pairs) => [["id", "a", "b"], ...pairs.map((pair) => ["x", ...pair])]);
const cellsOf = (table) => table.map((row) => row.map(text));

describe("any text", () => {
	it.each([
		["csv", 400],
		["tsv", 400],
		["xlsx", 60],
	])("comes back from %s as it was", async (format, numRuns) => {
		const property = fc.asyncProperty(anyTable, async (table) => {
			expect(await textsIn(written(cellsOf(table), format))).toEqual(table);
		});
		await fc.assert(property, { seed: 5, numRuns });
	});

	it("comes back from the clipboard as it was, and no cell there starts a formula", () => {
		const property = fc.property(anyTable, (table) => {
			const copied = clipboardText(cellsOf(table));
			expect(cellsFromClipboard(copied).map((row) => row.map(({ text }) => text))).toEqual(table);
			expect(copied).not.toMatch(/^x\t"?\s*[-=+@]/m);
		});
		fc.assert(property, { seed: 5, numRuns: 400 });
	});
});

describe("the clipboard", () => {
	it("pads a range, and keeps the quotes that Excel leaves bare", () => {
		const cells = cellsFromClipboard('"Big\t1\r\n"two\nlines"\r\n\r\n');
		expect(cells.map((row) => row.map(({ text }) => text))).toEqual([
			['"Big', "1"],
			["two\nlines", ""],
			["", ""],
		]);
	});

	it("takes numbers bare, with the user's decimal mark", () => {
		expect(clipboardText([[number("-1.5"), text("-1.5")]], ",")).toBe("-1,5\t'-1.5\n");
	});
});

describe("a written CSV file", () => {
	it("has a byte-order mark, guards formulas and leaves numbers bare", () => {
		const row = [text("=1+1"), text("'@a"), text("'tis"), text("007"), number("-5"), text("é")];
		expect(Buffer.from(written([row], "csv")).toString()).toBe(
			`\uFEFF'=1+1,''@a,'tis,"007",-5,é\r\n`,
		);
	});
});

describe("a written workbook", () => {
	const rows = [
		["id", "hp", "boss"].map(text),
		[text("=1+1"), number("1.5"), { kind: "boolean", text: "true" }],
		[text("007"), number("9007199254740993"), text("")],
	];

	it("keeps kinds, and as text a number that Excel would round", async () => {
		const [sheet] = await sheetsIn(written(rows, "xlsx"));
		expect(sheet.rows.slice(0, 2)).toEqual(rows.slice(0, 2));
		expect(sheet.rows[2].slice(0, 2)).toEqual([text("007"), text("9007199254740993")]);
	});

	it("has a frozen header, a column formatted as text, and no formula", () => {
		const xml = partOf(written(rows, "xlsx"), "xl/worksheets/sheet1.xml");
		expect(xml).toContain('state="frozen"');
		expect(xml).toContain('<col min="1" max="1" width="8" style="1"');
		expect(xml).not.toContain("<f>");
	});

	it("gives its tab a name that Excel allows", async () => {
		const [{ name }] = await sheetsIn(written(rows, "xlsx", `a[1]:&${"b".repeat(40)}`));
		expect(name).toBe(`a_1__&${"b".repeat(25)}`);
	});

	it("is refused where a cell is too long for Excel", () => {
		const long = [rows[0], [text("a"), text("x".repeat(32_768))]];
		expect(writeSheet({ name: "", rows: long }, "xlsx").message).toContain(
			"Row 2, column B (hp) would hold 32,768 characters",
		);
	});
});
