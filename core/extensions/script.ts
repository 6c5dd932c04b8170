import type { Problem } from "../problem.ts";
import { problemAt, ScriptFailure } from "./call.ts";
import { namedCode } from "./frames.ts";
import { LINE_END, ScriptText } from "./script-text.ts";

/** What a script sees besides the globals. */
export interface Scope {
	readonly exports: Record<string, unknown>;
	readonly require: (specifier: string) => unknown;
	readonly Math: Math;
}

/** A script as plain JavaScript, each line where it was, or else its syntax error. */
export type Translation = string | Problem;

export type Translate = (path: string, text: string) => Translation;

const SCOPE_NAMES = ["exports", "require", "Math"] as const;

/** One file of a project's code, compiled but not yet run. Making one throws its syntax error. */
export class Script extends ScriptText {
	readonly #body: (scope: Scope) => void;

	constructor(path: string, text: string, translation: Translation) {
		super(path, text);
		if (typeof translation !== "string") throw new ScriptFailure(translation);
		this.#body = this.#compile(translation);
	}

	run(scope: Scope): void {
		this.#body(scope);
	}

	#compile(code: string): (scope: Scope) => void {
		const message = complaintOf(code);
		if (message !== undefined) throw this.#syntaxError(lineThatCauses(message, code), message);
		const body = new Function(...SCOPE_NAMES, namedCode(code, this.path));
		return (scope) => body(...SCOPE_NAMES.map((name) => scope[name]));
	}

	#syntaxError(line: number, message: string): ScriptFailure {
		return new ScriptFailure(problemAt(this.line(line), message, "syntax"));
	}
}

/** Sucrase lets some mistakes through, such as a name declared twice. */
function complaintOf(code: string): string | undefined {
	try {
		new Function(...SCOPE_NAMES, code);
		return undefined;
	} catch (error) {
		if (error instanceof SyntaxError) return error.message;
		throw error;
	}
}

/** The engine does not say where, so this finds the fewest lines that draw the same complaint. */
function lineThatCauses(complaint: string, code: string): number {
	const lines = code.split(LINE_END);
	let [low, high] = [1, lines.length];
	while (low < high) {
		const middle = (low + high) >> 1;
		if (complaintOf(lines.slice(0, middle).join("\n")) === complaint) high = middle;
		else low = middle + 1;
	}
	return low;
}
