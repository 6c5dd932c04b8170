// Finding a script's lines in a stack trace.
import type { Sources } from "../compile/compilation.ts";
import type { ScriptLine } from "./call.ts";
import { ScriptText } from "./script-text.ts";

const SCHEME = "muster-script:";
const FRAME = new RegExp(`${SCHEME}([^:\\s]+):(\\d+):\\d+`);

/** `new Function` puts this many lines before the code. */
const HEADER_LINES = 2;

/** The code, marked so that its frames will name the file. */
export function namedCode(code: string, path: string): string {
	return `${code}\n//# sourceURL=${SCHEME}${encodeURIComponent(path)}`;
}

/** The innermost line of a script that an error passed through. */
export function lineThatThrew(error: unknown, texts: Sources): ScriptLine | undefined {
	const [, name = "", line] = FRAME.exec((error instanceof Error && error.stack) || "") ?? [];
	const path = decodeURIComponent(name);
	const text = texts.get(path);
	if (typeof text !== "string") return undefined;
	return new ScriptText(path, text).line(Number(line) - HEADER_LINES);
}
