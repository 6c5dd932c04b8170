// Monaco holds a file with every line end as LF. These carry edits from that text to
// the file's own, whose line ends may be CRLF or mixed.
import { textEditBetween } from "../../core/json/edit.ts";
import type { TextEdit } from "../../core/json/operation.ts";

export function withUniformLineEnds(text: string): string {
	return text.replace(/\r\n?/g, "\n");
}

export function toFileOffset(fileText: string, uniformOffset: number): number {
	let offset = uniformOffset;
	let pair = fileText.indexOf("\r\n");
	while (pair !== -1 && pair < offset) {
		offset += 1;
		pair = fileText.indexOf("\r\n", pair + 2);
	}
	return offset;
}

/** Applies edits made to the uniform text, all measured before any of them, to the file's text. */
export function applyToFile(fileText: string, edits: readonly TextEdit[]): string {
	return edits.toSorted((a, b) => b.offset - a.offset).reduce(applyOne, fileText);
}

function applyOne(fileText: string, edit: TextEdit): string {
	const replaced = fileText.slice(
		toFileOffset(fileText, edit.offset),
		toFileOffset(fileText, edit.offset + edit.length),
	);
	// Pasting over a selection often puts most of it back, and that part keeps its line ends.
	const least = textEditBetween(withUniformLineEnds(replaced), edit.text);
	if (!least) return fileText;
	const start = toFileOffset(fileText, edit.offset + least.offset);
	const end = toFileOffset(fileText, edit.offset + least.offset + least.length);
	const inserted = least.text.replaceAll("\n", lineEndNear(fileText, start));
	return fileText.slice(0, start) + inserted + fileText.slice(end);
}

/** A new line ends as the line that it was split from does, or else as the last line did. */
function lineEndNear(text: string, offset: number): string {
	const next = text.indexOf("\n", offset);
	const feed = next === -1 ? text.lastIndexOf("\n") : next;
	return text[feed - 1] === "\r" ? "\r\n" : "\n";
}
