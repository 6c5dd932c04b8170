import fc from "fast-check";
import { expect, test } from "vitest";
import { hashState } from "../../../sim/shared/hash.ts";

test("a state keeps its hash through JSON, whatever the order of its keys", () => {
	expect(hashState({ a: -0, b: [1.5], gone: undefined })).toBe(hashState({ b: [1.5], a: 0 }));
	fc.assert(
		fc.property(fc.jsonValue(), (state) => {
			expect(hashState(JSON.parse(JSON.stringify(state)))).toBe(hashState(state));
		}),
	);
});

test("the last bit of a number, a type and a nesting all change the hash", () => {
	const states = [0.3, 0.1 + 0.2, "0.3", [1, [2]], [[1], 2], [], {}, null, false, 0, "", NaN];
	expect(new Set(states.map(hashState)).size).toBe(states.length);
});

test("a state that is not plain data is refused", () => {
	expect(() => hashState({ seen: new Set([1]) })).toThrow("plain data");
});
