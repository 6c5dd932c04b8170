// What is being typed at the caret of a measure that is not yet whole, and so can't be parsed.
import { NAME, PLAIN_LETTER, stepsOf } from "../tokens.ts";

export interface OpenCall {
	readonly name: string;
	/** The text of each argument before the one being typed. */
	readonly earlier: readonly string[];
}

export interface Caret {
	/** Outermost first. */
	readonly calls: readonly OpenCall[];
	readonly isInQuotes: boolean;
	/** The words before the last dot of the name being typed; in quotes, those of a name that it is compared with. */
	readonly steps: readonly string[];
	/** What a suggestion takes the place of. `typed` is the part of it before the caret. */
	readonly start: number;
	readonly end: number;
	readonly typed: string;
}

const PIECES = new RegExp(`'(?:[^']|'')*(?<closed>')?|(?<name>${NAME})(?<dot>\\.)?|\\S`, "gu");
const REST_OF_WORD = new RegExp(`^${PLAIN_LETTER}*`, "u");

export function caretAt(text: string, offset: number): Caret {
	const pieces = [...text.slice(0, offset).matchAll(PIECES)];
	const open: { name: string; earlier: string[]; from: number }[] = [];
	for (const [index, { 0: piece, index: at }] of pieces.entries()) {
		const call = open.at(-1);
		if (piece === "(")
			open.push({ name: pieces[index - 1]?.groups?.name ?? "", earlier: [], from: at + 1 });
		else if (piece === ")") open.pop();
		else if (piece === "," && call) {
			call.earlier.push(text.slice(call.from, at).trim());
			call.from = at + 1;
		}
	}
	const calls = open.filter(({ name }) => name !== "");
	const [last, after] = [pieces.at(-1), text.slice(offset)];
	if (last?.[0].startsWith("'") && !last.groups?.closed) {
		const isCompared = /[=!]=\s*$/.test(text.slice(0, last.index));
		const steps = wordsOf(isCompared ? pieces.at(-4)?.groups?.name : undefined);
		const end = offset + (/^[^'(),\s]*'/.exec(after)?.[0].length ?? 0);
		return {
			calls,
			isInQuotes: true,
			steps,
			start: last.index + 1,
			end,
			typed: last[0].slice(1).replaceAll("''", "'"),
		};
	}
	const name = last && last.index + last[0].length === offset ? last.groups?.name : undefined;
	const words = stepsOf({ text: name ?? "", start: last?.index ?? 0 });
	const word = last?.groups?.dot ? undefined : words.pop();
	const end = offset + (REST_OF_WORD.exec(after)?.[0].length ?? 0);
	return {
		calls,
		isInQuotes: false,
		steps: words.map((each) => each.text),
		start: word?.start ?? offset,
		end,
		typed: word?.text ?? "",
	};
}

export function wordsOf(name: string | undefined): string[] {
	return stepsOf({ text: name ?? "", start: 0 }).map(({ text }) => text);
}
