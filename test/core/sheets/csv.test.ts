import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MOST_BYTES, MOST_CELLS } from "../../../core/sheets/limits.ts";
import { refusalOf, sheetsIn, textsIn } from "./workbook.ts";

const CLEAN = [
	["id", "name", "price"],
	["epee", "Épée d’or €", "3"],
	["axe", "Axe", "12"],
];
const joined = (separator = ",", end = "\n") =>
	CLEAN.map((row) => row.join(separator) + end).join("");
const bytesOf = (latin: string) => Buffer.from(latin, "latin1");

describe("a CSV file as people save it", () => {
	it.each([
		["semicolons", joined(";")],
		["tabs", joined("\t")],
		["bars", joined("|")],
		["CRLF", joined(",", "\r\n")],
		["CR", joined(",", "\r")],
		["mixed line ends", joined().replace("\n", "\r\n")],
		["no last line end", joined().trimEnd()],
		["a Ctrl+Z at its end", `${joined()}\x1a`],
		["a sep= line", `sep=;\r\n${joined(";")}`],
		["a quoted sep= line", `\uFEFF"sep=,"\n${joined()}`],
		["a byte-order mark", `\uFEFF${joined()}`],
		["two byte-order marks", `\uFEFF\uFEFF${joined()}`],
		["UTF-16", Buffer.from(`\uFEFF${joined("\t")}`, "utf16le")],
		["UTF-16 big-endian", Buffer.from(`\uFEFF${joined()}`, "utf16le").swap16()],
		["UTF-16 with no mark", Buffer.from(joined(), "utf16le")],
		["Windows-1252", bytesOf(joined().replace("’", "\x92").replace("€", "\x80"))],
		["UTF-8 once mistaken for Windows-1252", `ï»¿${joined().replace(/É.*€/, "Ã‰pÃ©e dâ€™or â‚¬")}`],
		["every cell quoted", joined().replace(/[^,\n]+/g, '"$&"')],
		["spaces round quoted cells", joined().replace(/[^,\n]+/g, ' "$&" ')],
	])("reads like the clean one with %s", async (_, file) => {
		expect(await textsIn(file)).toEqual(CLEAN);
	});

	it.each([
		["decimal commas", "id;x;y\na;1,5;2,5\nb;3,5;4,5\n", ";"],
		["a title with commas", "Items, new, v2\nid;x\na;1,5\n", ";"],
		["lists in its cells", "id,tags\na,x;y;z\nb,x;y\n", ","],
		["quoted commas", 'id;note\na;"x,y,z"\nb;"x,y,z"\n', ";"],
		["one column", 'id\n"a;b"\nc\n', ","],
	])("finds the separator despite %s", async (_, file, separator) => {
		expect((await sheetsIn(file))[0].separator).toBe(separator);
	});

	it("keeps empty rows and spaces, and counts a cell of two lines as one row", async () => {
		expect(await textsIn('\n,a, b \n,"one\r\ntwo",c\n')).toEqual([
			[""],
			["", "a", " b "],
			["", "one\r\ntwo", "c"],
		]);
	});

	it("takes the lines of a Markdown fence for empty rows", async () => {
		expect(await textsIn(`\`\`\`csv\n${joined()}\`\`\`\n`)).toEqual([[""], ...CLEAN]);
	});

	it("keeps stray quotes as text, where it is clear where the cell ends", async () => {
		expect(await textsIn('a,12" blade\nb,"Big" sword\nc,"d"\n')).toEqual([
			["a", '12" blade'],
			["b", '"Big" sword'],
			["c", "d"],
		]);
	});

	it("knows guarded text, Excel's text formula and failed formulas", async () => {
		const [{ rows }] = await sheetsIn(`'=1,''-2,'tis,="007",#REF!,#fff\n`);
		expect(rows[0]).toEqual([
			{ kind: "text", text: "=1" },
			{ kind: "text", text: "'-2" },
			{ kind: "untyped", text: "'tis" },
			{ kind: "text", text: "007" },
			{ kind: "error", text: "#REF!" },
			{ kind: "untyped", text: "#fff" },
		]);
	});
});

describe("a file that can't be read", () => {
	it.each([
		["Row 3, column B: this cell opens a quote", 'id,n\n"a\na",1\nb,"open\nc,"x"\n'],
		["Row 2, column B: this cell opens a quote", 'id,n\na,"say \\"hi\\""\n'],
		["Row 3: the file ends in the middle", "id,n,m\na,1,2\nb,1"],
		["Line 2: the file's encoding", bytesOf("id\n\xCC\xE5\xF7\xED\xE8\xEA\n")],
		["Line 2: the file's encoding", bytesOf("id\n\x83\x5C\x81\x5B\x83\x68\n")],
		["Line 2: the file's encoding", bytesOf("id\ncaf\x8E\n")],
		["Line 3: the file's encoding", bytesOf("id\ncaf\xE9\ncaf\xC3\xA9\n")],
		["Line 2: the file's encoding", bytesOf("\xEF\xBB\xBFid\ncaf\xE9\n")],
		["UTF-16, but is cut short", bytesOf("\xFF\xFEi\0d")],
		["is empty", ""],
		["is empty", "\uFEFF,,\r\n ,,\r\n"],
		["is JSON", '[\n\t{ "id": "a" }\n]'],
		["is a web page", "<html><table></table></html>"],
		["is XML", '<?xml version="1.0"?><Workbook/>'],
		["is a PDF", "%PDF-1.7"],
		["gzip", gzipSync("id\na\n")],
		["UTF-32", bytesOf("\xFF\xFE\0\0i\0\0\0")],
		["Row 2, column B: this cell holds a NUL", "id,name\na,Axe\0\n"],
		["binary data", new Uint8Array(64)],
	])("says: %s (%#)", async (message, file) => {
		expect(await refusalOf(file)).toContain(message);
	});

	it("is refused past the limits of size and cells", async () => {
		expect(await refusalOf(new Uint8Array(MOST_BYTES + 1))).toContain("larger than 64 MiB");
		expect(await refusalOf(",".repeat(MOST_CELLS + 1))).toContain("over 5,000,000 cells");
	});
});
