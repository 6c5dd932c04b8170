import { fail } from "./fault.ts";
import { adviceOnSign } from "./slips.ts";
import type { Word } from "./syntax.ts";

export interface Token extends Word {
	readonly kind: "number" | "string" | "name" | "sign";
}

const PATTERNS = [
	["number", /(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/iy],
	["string", /'([^']|'')*'/y],
	["name", /[\p{L}_$][\p{L}\p{M}\d_$]*(\.[\p{L}\p{M}\d_$]+)*/uy],
	["sign", /[=!]=(?!=)|[<>]=|&&|\|\||\?\?|\*(?!\*)|<(?!>)|!(?!=)|[-+/%^>?:(),]/y],
] as const;
const SPACE = /\s*/y;
const STRAY = /\*\*|<>|[=!]==|=[<>]|./suy;

export function tokensOf(text: string): Token[] {
	const tokens: Token[] = [];
	const pastSpace = (offset: number) => offset + matchAt(SPACE, text, offset).length;
	for (let start = pastSpace(0); start < text.length; ) {
		const token = tokenAt(text, start);
		tokens.push(token);
		start = pastSpace(token.end);
	}
	return tokens;
}

/** What a string token says. Within one, two quotes stand for one, as in a spreadsheet. */
export function unquoted({ text }: Token): string {
	return text.slice(1, -1).replaceAll("''", "'");
}

function tokenAt(source: string, start: number): Token {
	for (const [kind, pattern] of PATTERNS) {
		const text = matchAt(pattern, source, start);
		if (text !== "") return { kind, text, start, end: start + text.length };
	}
	const stray = matchAt(STRAY, source, start);
	if (stray === "'") fail({ start, end: source.length }, "This text has no end. Close it with '.");
	return fail({ start, end: start + stray.length }, adviceOnSign(stray));
}

function matchAt(pattern: RegExp, text: string, offset: number): string {
	pattern.lastIndex = offset;
	return pattern.exec(text)?.[0] ?? "";
}
