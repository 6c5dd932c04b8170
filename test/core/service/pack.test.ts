import fc from "fast-check";
import { expect, test } from "vitest";
import { packFiles, unpackFiles } from "../../../core/service/pack.ts";

const path = fc.string({ unit: "binary" });
const unreadable = { code: "limit", message: "Too large", line: 1, column: 1 };
const file = fc.oneof(
	fc.record({ path, hash: fc.string(), bytes: fc.uint8Array() }),
	fc.record({ path, unreadable: fc.constant(unreadable) }),
);

test("any files come out of a pack as they went in, wherever it lies in its buffer", () => {
	fc.assert(
		fc.property(fc.array(file), fc.nat(3), (files, shift) => {
			const shifted = new Uint8Array([...Array(shift), ...packFiles(files)]).subarray(shift);
			expect(unpackFiles(shifted)).toEqual(files);
		}),
	);
});

test("a pack that was cut short is not taken for a shorter file", () => {
	const packed = packFiles([{ path: "a.json", hash: "1", bytes: new Uint8Array(9) }]);
	expect(() => unpackFiles(packed.slice(0, -1))).toThrow("cut short");
});
