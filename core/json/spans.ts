// Finds where values begin and end in text that is known to be valid, without parsing them.
import { endOfComment, endOfString } from "./survey.ts";

const QUOTE = 0x22;
const SLASH = 0x2f;
const OPENING = [0x5b, 0x7b] as const;
const CLOSING = [0x5d, 0x7d] as const;
const PLAIN_VALUE = /[-+.\w]+/y;
const VALUE_OR_CLOSE = /[-"[\]{}\w]/;

/** The next value or closing bracket, past any spaces, comments, comma or colon. */
export function startOfNext(text: string, from: number): number {
	let at = from;
	for (; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === SLASH) at = endOfComment(text, at);
		else if (code > 0x20 && VALUE_OR_CLOSE.test(text.charAt(at))) break;
	}
	return Math.min(at, text.length);
}

export function endOfValue(text: string, start: number): number {
	PLAIN_VALUE.lastIndex = start;
	if (PLAIN_VALUE.test(text)) return PLAIN_VALUE.lastIndex;
	let depth = 0;
	let at = start;
	do {
		const code = text.charCodeAt(at);
		if (code === QUOTE) at = endOfString(text, at);
		else if (code === OPENING[0] || code === OPENING[1]) depth++;
		else if (code === CLOSING[0] || code === CLOSING[1]) depth--;
		else if (code === SLASH) at = endOfComment(text, at);
		at++;
	} while (depth > 0 && at < text.length);
	return at;
}
