import type { Separator } from "../sheet.ts";

/** A comma comes last, since it may be a decimal mark, and the first of equals wins. */
const SEPARATORS: readonly Separator[] = ["\t", ";", "|", ","];
const SAMPLE_CHARACTERS = 100_000;

/** The separator that is in the most lines, the most evenly. Titles above the header have none. */
export function separatorOf(text: string): Separator {
	const lines = unquotedLines(text.slice(0, SAMPLE_CHARACTERS));
	const scores = SEPARATORS.map((separator) => score(lines, separator));
	const best = Math.max(...scores);
	return (best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined) ?? ",";
}

/** The lines that have anything in them, with each quoted cell as one character. */
export function unquotedLines(text: string): string[] {
	return text
		.replace(/(?<![^,;|\s])"[^"]*(?:""[^"]*)*"(?![^,;|\s])/g, "_")
		.split(/[\r\n]+/)
		.filter((line) => line.trim() !== "");
}

function score(lines: readonly string[], separator: Separator): number {
	const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
	const linesOfWidth = new Map<number, number>();
	for (const width of widths) linesOfWidth.set(width, (linesOfWidth.get(width) ?? 0) + 1);
	return widths.length + Math.max(0, ...linesOfWidth.values());
}

/** Excel's `sep=;` on the first line, which it obeys and does not show as a row. */
export function declaredSeparator(
	text: string,
): { separator: Separator; rest: string } | undefined {
	const [line, named] = /^"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)/i.exec(text) ?? [];
	const separator = SEPARATORS.find((each) => each === named);
	return line && separator ? { separator, rest: text.slice(line.length) } : undefined;
}
