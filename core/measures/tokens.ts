import { fail } from "./fault.ts";
import { adviceOnSign } from "./slips.ts";
import type { Word } from "./syntax.ts";

export interface Token extends Word {
	readonly kind: "number" | "string" | "name" | "sign";
}

const PLAIN_START = /[\p{L}_$]/u.source;
export const PLAIN_LETTER = /[\p{L}\p{M}\d_$]/u.source;
/** Between backticks a name may be any text, such as `max-hp`. Two backticks stand for one. */
const TICKED = /`(?:[^`]|``)+`/.source;
const STEP = `${TICKED}|${PLAIN_LETTER}+`;
export const NAME = `(${TICKED}|${PLAIN_START}${PLAIN_LETTER}*)(\\.(${STEP}))*`;
const STEPS = new RegExp(STEP, "gu");
const PLAIN_NAME = new RegExp(`^(?!true$|false$)${PLAIN_START}${PLAIN_LETTER}*$`, "u");

const PATTERNS = [
	["number", /(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/iy],
	["string", /'([^']|'')*'/y],
	["name", new RegExp(NAME, "uy")],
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

/** The words of a name token, between its dots. */
export function stepsOf({ text, start }: Pick<Token, "text" | "start">): Word[] {
	return [...text.matchAll(STEPS)].map(({ 0: step, index }) => ({
		text: step.startsWith("`") ? step.slice(1, -1).replaceAll("``", "`") : step,
		start: start + index,
		end: start + index + step.length,
	}));
}

/** A key as a measure names it. */
export function writtenName(key: string): string {
	return PLAIN_NAME.test(key) ? key : `\`${key.replaceAll("`", "``")}\``;
}

/** Text as it is written between a measure's quotes. */
export function escaped(text: string): string {
	return text.replaceAll("'", "''");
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
