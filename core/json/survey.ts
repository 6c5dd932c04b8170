export const MAX_DEPTH = 200;

export interface Survey {
	/** How many keys the text has. A parsed value with fewer has lost a duplicate. */
	readonly keys: number;
	/** The offset of the first bracket that opens past `MAX_DEPTH`. */
	readonly tooDeepAt: number | undefined;
}

const QUOTE = 0x22;
const SLASH = 0x2f;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_SQUARE = 0x5b;
const CLOSE_SQUARE = 0x5d;
const OPEN_CURLY = 0x7b;
const CLOSE_CURLY = 0x7d;

/** One quick pass for the two things that `JSON.parse` would not report. */
export function survey(text: string): Survey {
	let keys = 0;
	let depth = 0;
	for (let at = 0; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === QUOTE) at = endOfString(text, at);
		else if (code === COLON) keys++;
		else if (code === OPEN_SQUARE || code === OPEN_CURLY) {
			if (++depth > MAX_DEPTH) return { keys, tooDeepAt: at };
		} else if (code === CLOSE_SQUARE || code === CLOSE_CURLY) depth--;
		else if (code === SLASH) at = endOfComment(text, at);
	}
	return { keys, tooDeepAt: undefined };
}

export function endOfString(text: string, opening: number): number {
	let at = opening + 1;
	for (; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === QUOTE) break;
		if (code === BACKSLASH) at++;
	}
	return at;
}

export function endOfComment(text: string, slash: number): number {
	if (text[slash + 1] === "*") {
		const end = text.indexOf("*/", slash + 2);
		return end < 0 ? text.length : end + 1;
	}
	if (text[slash + 1] !== "/") return slash;
	let at = slash;
	while (at < text.length && text[at] !== "\n" && text[at] !== "\r") at++;
	return at;
}
