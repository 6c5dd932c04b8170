import fc from "fast-check";
import { expect, it } from "vitest";
import {
	applyToFile,
	toFileOffset,
	withUniformLineEnds,
} from "../../../renderer/text/line-ends.ts";

const textOf = (...pieces) =>
	fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((chosen) => chosen.join(""));
const files = textOf("a", "b", " ", "\n", "\r\n");

it("gives the text that was typed, and keeps every byte outside the edit", () => {
	fc.assert(
		fc.property(files, fc.nat(), fc.nat(), textOf("a", "x", "\n"), (file, from, span, text) => {
			const uniform = withUniformLineEnds(file);
			const offset = from % (uniform.length + 1);
			const length = span % (uniform.length - offset + 1);
			const edited = applyToFile(file, [{ offset, length, text }]);

			expect(withUniformLineEnds(edited)).toBe(
				uniform.slice(0, offset) + text + uniform.slice(offset + length),
			);
			expect(edited.startsWith(file.slice(0, toFileOffset(file, offset)))).toBe(true);
			expect(edited.endsWith(file.slice(toFileOffset(file, offset + length)))).toBe(true);
		}),
	);
});

it("ends a new line as its neighbour ends, under each of several cursors", () => {
	const edits = [1, 4, 7].map((offset) => ({ offset, length: 0, text: "\n" }));
	expect(applyToFile("ab\r\ncd\nef", edits)).toBe("a\r\nb\r\nc\nd\ne\nf");
});

it("changes only the difference when the whole text is pasted over itself", () => {
	const paste = { offset: 0, length: 6, text: "a\nX\nc\n" };
	expect(applyToFile("a\r\nb\nc\r\n", [paste])).toBe("a\r\nX\nc\r\n");
});
