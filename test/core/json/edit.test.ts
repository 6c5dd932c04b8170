import { describe, expect, test } from "vitest";
import { editText } from "../../../core/json/edit.ts";
import { NumberText } from "../../../core/json/literal.ts";
import { fromPointer } from "../../../core/json/pointer.ts";

const set = (pointer, value) => ({ kind: "set", path: fromPointer(pointer), value });
const insert = (pointer, value) => ({ kind: "insert", path: fromPointer(pointer), value });
const remove = (pointer) => ({ kind: "remove", path: fromPointer(pointer) });
const move = (pointer, to) => ({ kind: "move", path: fromPointer(pointer), to });
const rename = (pointer, to) => ({ kind: "rename", path: fromPointer(pointer), to });

describe("an edit looks as if a person had typed it", () => {
	test.each([
		["[1, 2, 3]", remove("/2"), "[1, 2]"],
		["[1, 2, 3]", remove("/0"), "[2, 3]"],
		["[ 1, 2 ]", remove("/0"), "[ 2 ]"],
		["[\n  1\n]", remove("/0"), "[]"],
		["[\n  1,\n  2,\n]", remove("/1"), "[\n  1,\n]"],
		["[\n  1, 2,\n  3, 4\n]", remove("/2"), "[\n  1, 2,\n  4\n]"],
		["[\n  1,\n\n  2\n]", remove("/0"), "[\n  2\n]"],
		['{\n  "a": 1, // why\n  "b": 2\n}', remove("/b"), '{\n  "a": 1 // why\n}'],
		['{\n  // Both\n  "a": 1,\n  "b": 2\n}', remove("/a"), '{\n  // Both\n  "b": 2\n}'],
		['{\n  "a": 1 // why\n}', set("/b", 2), '{\n  "a": 1, // why\n  "b": 2\n}'],
		[
			'{\r\n\t"a": 1,\r\n}',
			set("/b/c", 2),
			'{\r\n\t"a": 1,\r\n\t"b": {\r\n\t\t"c": 2\r\n\t},\r\n}',
		],
		['{ "a": 1 }', set("/b", { c: [1, 2] }), '{ "a": 1, "b": { "c": [1, 2] } }'],
		['{"a":1}', set("/b", { c: [1, 2] }), '{"a":1,"b":{"c":[1,2]}}'],
		['[\n  { "x": 1 }\n]', set("/-", { x: 2 }), '[\n  { "x": 1 },\n  { "x": 2 }\n]'],
		['[{\n  "x": 1\n}]', set("/-", { x: 2 }), '[{\n  "x": 1\n}, {\n  "x": 2\n}]'],
		['{\n  "a": []\n}', set("/a/0", "x"), '{\n  "a": ["x"]\n}'],
		['{\n  "a": {}\n}', set("/a/b", 1), '{\n  "a": {\n    "b": 1\n  }\n}'],
		['{\n  "a": 1\n}', set("/tags/-", "x"), '{\n  "a": 1,\n  "tags": ["x"]\n}'],
		["[1, 2]", insert("/0", 0), "[0, 1, 2]"],
		["[\n  // One\n  1\n]", insert("/0", 0), "[\n  0,\n  // One\n  1\n]"],
		["[1.0, 2, 3]", move("/0", 2), "[2, 3, 1.0]"],
		["[\n  1, // one\n  2 // two\n]", move("/0", 1), "[\n  2, // two\n  1 // one\n]"],
		['{ "a": 1.0, "b": 2 }', rename("/a", "z"), '{ "z": 1.0, "b": 2 }'],
		['{ "a": 1.0, /* b */ "b": 2 }', set("", { b: 3, a: 1 }), '{ "a": 1.0, /* b */ "b": 3 }'],
		["[1.0, 2.0, 3.0]", set("", [1, 3]), "[1.0, 3.0]"],
		["[1]", set("/0", new NumberText("2.50")), "[2.50]"],
		["[9007199254740992]", set("/0", new NumberText("9007199254740993")), "[9007199254740993]"],
		["[1.0]", set("/0", new NumberText("10e-1")), "[1.0]"],
	])("%j with %j", (before, operation, after) => {
		expect(editText(before, [operation])).toEqual({ ok: true, value: after });
	});
});

describe("an edit that makes no sense is refused with the reason", () => {
	const deep = JSON.parse("[".repeat(200) + "]".repeat(200));
	test.each([
		["[1]", set("/5", 1), "has no place '5'"],
		["[1]", set("/0/a", 1), "Can't put 'a' inside 1"],
		["{}", remove("/constructor"), "nothing at /constructor"],
		['{"a":1,"b":2}', rename("/a", "b"), "already a key 'b'"],
		["[1, 2]", move("/0", 2), "has no place '2'"],
		["[1]", set("/0", Number.NaN), "can't be written as JSON"],
		["[1]", set("/0", deep), "more than 200 deep"],
		['{"a":1,"a":2}', remove("/a"), "here twice"],
		["[1", set("/0", 2), "until it is valid JSON"],
	])("%j, case %#", (before, operation, reason) => {
		expect(editText(before, [operation])).toEqual({
			ok: false,
			message: expect.stringContaining(reason),
		});
	});
});
