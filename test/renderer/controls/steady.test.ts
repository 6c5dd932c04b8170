import { createElement } from "react";
import { expect, test } from "vitest";
import { NumberText } from "../../../core/json/literal.ts";
import { isAlike } from "../../../renderer/controls/steady.ts";

const row = (text: string) => ({
	path: ["walls", 0],
	typed: new Map([["x", new NumberText(text)]]),
	lead: createElement("b", { title: "Wall" }),
});

test("a row that is made again of the same data is alike", () => {
	expect(isAlike(row("1.0"), row("1.0"))).toBe(true);
});

test.each([
	["a number's spelling", row("1.0"), row("1")],
	["the order of keys", { a: 1, b: 2 }, { b: 2, a: 1 }],
	["the order of a map", new Map([["a", 1]]).set("b", 2), new Map([["b", 2]]).set("a", 1)],
	["a longer list", [1], [1, 2]],
	["an empty list for an empty object", {}, []],
	["an element's props", createElement("b", { title: "1" }), createElement("b", { title: "2" })],
	["another function", { run() {} }, { run() {} }],
	["what it can't look into", new Set([1]), new Set([2])],
])("%s is a difference", (_, a, b) => {
	expect([isAlike(a, b), isAlike(b, a)]).toEqual([false, false]);
});
