import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { archive, inline, refusalOf, sheetsIn, textsIn, workbook } from "./workbook.ts";

const oneRow = (cells: string, texts = "") =>
	workbook([{ rows: `<row r="1">${cells}</row>` }], texts);
const cellIn = async (cell: string, texts = "") =>
	(await sheetsIn(oneRow(cell, texts)))[0].rows[0][0];
const named = (name: string, state?: string) => ({
	name,
	state,
	rows: `<row r="1">${inline("A1", "x")}</row>`,
});

describe("a workbook", () => {
	it.each([
		["><v>0.30000000000000004</v>", "number", "0.30000000000000004"],
		["><v>9007199254740993</v>", "number", "9007199254740993"],
		[' s="3"><v>0.25</v>', "number", "0.25"],
		["><f>1+1</f><v>2</v>", "number", "2"],
		[' t="str"><f>"a"&amp;"b"</f><v>ab</v>', "text", "ab"],
		[' t="b"><v>1</v>', "boolean", "true"],
		[' s="1"><v>45293</v>', "date", "2024-01-02"],
		[' s="1"><v>45293.4375</v>', "date", "2024-01-02T10:30:00"],
		[' s="2"><v>0.0430555555555556</v>', "date", "01:02:00"],
		[' t="e"><f>1/0</f><v>#DIV/0!</v>', "error", "#DIV/0!"],
		["><f>1+1</f>", "error", "not calculated"],
		["><f>1+1</f><v></v>", "error", "not calculated"],
		[' t="inlineStr"><is><t xml:space="preserve"> a_x000D_\nb </t></is>', "text", " a\r\nb "],
	])("reads <c%s</c> as a %s", async (rest, kind, text) => {
		expect(await cellIn(`<c r="A1"${rest}</c>`)).toEqual({ kind, text });
	});

	it("takes a formula that gave empty text for an empty cell", async () => {
		const cells = `<c r="A1" t="str"><f>""</f><v></v></c>${inline("B1", "x")}`;
		expect(await textsIn(oneRow(cells))).toEqual([["", "x"]]);
	});

	it("joins the runs of rich text", async () => {
		const runs = "<si><r><t>Fire</t></r><r><rPr><b/></rPr><t>ball</t></r></si>";
		expect((await cellIn('<c r="A1" t="s"><v>0</v></c>', runs)).text).toBe("Fireball");
	});

	it("keeps each cell's place, and puts a merged cell in all that it covers", async () => {
		const rows = `<row r="2">${inline("B2", "rare")}${inline("C2", "a")}</row><row r="3"><c r="B3" s="1"/>${inline("C3", "b")}</row>`;
		const after = '<mergeCells><mergeCell ref="B2:B1048576"/></mergeCells>';
		expect(await textsIn(workbook([{ rows, after }]))).toEqual([
			["", "", ""],
			["", "rare", "a"],
			["", "rare", "b"],
		]);
	});

	it("gives the sheets that are on show and have something in them", async () => {
		const tabs = [named("Lists", "hidden"), named("R&amp;D"), { rows: "" }, named("Items")];
		expect((await sheetsIn(workbook(tabs))).map(({ name }) => name)).toEqual(["R&D", "Items"]);
	});
});

describe("a workbook that can't be read", () => {
	const office97 = (part: string) =>
		Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(part, "utf16le")]);

	it.each([
		["old .xls", office97("Workbook")],
		["locked with a password", office97("EncryptedPackage")],
		["OpenDocument", archive({ mimetype: "", "content.xml": "" })],
		[".xlsb", archive({ "xl/workbook.bin": "" })],
		["a zip archive, not a workbook", archive({ "items.csv": "id" })],
		["damaged or cut short", workbook([named("A")]).slice(0, 300)],
		["damaged or cut short", oneRow('<c r="A1" t="s"><v>7</v></c>')],
		["Unhide one", workbook([named("A", "hidden")])],
		[
			"1,048,576 rows down",
			workbook([{ rows: `<row r="1048576">${inline("XFD1048576", "x")}</row>` }]),
		],
	])("says: %s (%#)", async (message, file) => {
		expect(await refusalOf(file)).toContain(message);
	});

	it("is refused unopened if it would unpack past the limit", async () => {
		const file = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(1) }, { level: 0 }));
		const statedSize = file.indexOf("PK\x01\x02") + 24;
		file.writeUInt32LE(2 ** 30, statedSize);
		expect(await refusalOf(file)).toContain("unpacks to over 256 MiB");
	});
});
