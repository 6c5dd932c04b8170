import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode, encode, MAX_FILE_BYTES } from "../../../core/json/encoding.ts";
import { JsonFile } from "../../../core/json/json-file.ts";
import { pathAtOffset } from "../../../core/json/locate.ts";
import { parseJson, parseLiteral } from "../../../core/json/parse.ts";
import { printJson } from "../../../core/json/print.ts";

const problemsIn = (text) => new JsonFile("a.json", text).problems.map(({ problem }) => problem);

describe("a mistake in the text is one problem that names its cause", () => {
	test.each([
		["", "1:1", "empty"],
		['{\r\n  "a": 1\r\n  "b": 2\r\n}', "3:3", "comma is missing"],
		['{\n  "a": [1, 2', "2:13", "ends too soon"],
		['{ "a": "cut', "1:8", "ends too soon"],
		["{ 'a': 1 }", "1:3", "not single"],
		["{ “a”: 1 }", "1:3", "curly"],
		["{ a: 1 }", "1:3", "go in double quotes"],
		['{ "a": True }', "1:8", "lower case"],
		['{ "a": NaN }', "1:8", "no NaN"],
		['{ "a": .5 }', "1:8", "0.5"],
		['{ "a": 007 }', "1:9", "extra 0"],
		['{ "a":\u00A01 }', "1:7", "non-breaking space (U+00A0)"],
		['{ "a": "C:\\games" }', "1:8", "backslash"],
		['{ "a": [1 }', "1:11", "does not match"],
		['{\n<<<<<<< HEAD\n"a": 1\n=======\n}', "2:1", "merge conflict"],
		["```json\n{}\n```", "1:1", "Markdown"],
		["{}\n{}", "2:1", "more text after"],
		["version https://git-lfs.github.com/spec/v1", "1:1", "Git LFS"],
	])("%j", (text, place, cause) => {
		const found = problemsIn(text).map(({ code, line, column, message }) => [
			code,
			`${line}:${column}`,
			message,
		]);
		expect(found).toEqual([["syntax", place, expect.stringContaining(cause)]]);
	});
});

test("a duplicate key is located at the later one, however it is spelt, and the file stays readable", () => {
	const text = '{ "list": [{ "a": ":", \n "\\u0061": 2 }] }';
	expect(problemsIn(text)).toMatchObject([
		{ code: "duplicate-key", line: 2, column: 2, pointer: "/list/0/a" },
	]);
	expect(parseJson(text).value).toEqual({ list: [{ a: 2 }] });
});

test("values may nest 200 deep and no deeper", () => {
	const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
	expect(problemsIn(nested(200))).toEqual([]);
	expect(problemsIn(nested(201))).toMatchObject([{ code: "limit", column: 201 }]);
	expect(problemsIn("[".repeat(1_000_000))).toMatchObject([{ code: "limit" }]);
	expect(problemsIn(`/* ${"[".repeat(300)} */ "${"[".repeat(300)}"`)).toEqual([]);
});

test("__proto__ is a key like any other, with or without comments", () => {
	for (const text of ['{"__proto__": {"a": 1}}', '{"__proto__": {"a": 1},} // note']) {
		expect(Object.entries(parseJson(text).value)).toEqual([["__proto__", { a: 1 }]]);
	}
});

test("a literal keeps number text and key order", () => {
	const text = '{"10":1.0,"2":[9007199254740993,1e999]}';
	expect(printJson(parseLiteral(text).value, "")).toBe(text);
});

test("plain JSON prints as JSON.stringify prints it", () => {
	fc.assert(
		fc.property(fc.jsonValue(), (value) => printJson(value) === JSON.stringify(value, null, 2)),
	);
});

test("an offset on a key or a value gives that value's path", () => {
	const text = '{ "a": [10, { "b": 2 }] }';
	expect([3, 9, 15].map((offset) => pathAtOffset(text, offset))).toEqual([
		["a"],
		["a", 0],
		["a", 1, "b"],
	]);
});

describe("encodings", () => {
	const text = '{\r\n  "name": "Épée 😀"\r\n}';
	const littleEndian = Buffer.from(`\uFEFF${text}`, "utf16le");

	test.each([
		["utf-8", Buffer.from(text)],
		["utf-8-bom", Buffer.from(`\uFEFF${text}`)],
		["utf-16le", littleEndian],
		["utf-16be", Buffer.from(littleEndian).swap16()],
	])("%s is read, and written back the same", (encoding, bytes) => {
		expect(decode(bytes)).toEqual({ text, encoding });
		expect(Buffer.from(encode(text, encoding))).toEqual(bytes);
	});

	test.each([
		["Windows-1252", Buffer.from(text, "latin1"), { line: 2, column: 12 }],
		["UTF-16 with no byte-order mark", Buffer.from(text, "utf16le"), { line: 1 }],
		["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), { line: 1 }],
		["cut short", littleEndian.subarray(0, 9), { line: 1 }],
		["Excel", Buffer.from("PK\x03\x04"), { line: 1 }],
	])("the refusal says %s", (cause, bytes, place) => {
		expect(decode(bytes)).toMatchObject({
			code: "syntax",
			message: expect.stringContaining(cause),
			...place,
		});
	});

	test("a file past 64 MiB is refused", () => {
		expect(decode(new Uint8Array(MAX_FILE_BYTES + 1))).toMatchObject({ code: "limit" });
	});
});

test("a file gives back any number, and any order of keys, just as it was typed", () => {
	const numbers = fc.stringMatching(
		/^-?(0|[1-9][019]{0,22})(\.0{0,7}[0-9]{1,9})?([eE][-+]?[0-9])?$/,
	);
	const property = fc.property(numbers, fc.constantFrom("a", "1"), (number, key) => {
		const text = `{"z":${number},"${key}":0}`;
		expect(printJson(new JsonFile("a.json", text).literalAt([]), "")).toBe(text);
	});
	fc.assert(property, { numRuns: 5000 });
});
