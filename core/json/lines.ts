/** Both count from 1; a column counts UTF-16 units, as editors do. */
export interface Position {
	readonly line: number;
	readonly column: number;
}

/** The offset at which each line begins. */
export function lineStarts(text: string): number[] {
	const starts = [0];
	for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
	return starts;
}

export function positionAt(starts: readonly number[], offset: number): Position {
	let low = 0;
	let high = starts.length - 1;
	while (low < high) {
		const middle = (low + high + 1) >> 1;
		if ((starts[middle] ?? 0) <= offset) low = middle;
		else high = middle - 1;
	}
	return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
}

/** The spaces and tabs that begin the line holding `offset`. */
export function indentAt(text: string, offset: number): string {
	let start = offset;
	while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
	return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? "";
}
