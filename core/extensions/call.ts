// Where in a project's script something happened.
import type { Problem, ProblemCode } from "../problem.ts";

/** A whole line. Stripping types keeps each line where it was, but not each column. */
export type ScriptLine = Pick<Problem, "file" | "line" | "column" | "endLine" | "endColumn">;

/** A way into a script, such as a simulation's `step`. */
export interface ScriptCall {
	/** To begin a sentence with. */
	readonly name: string;
	readonly at: ScriptLine;
}

/** How far a run has got. */
export interface Moment {
	readonly seed?: number | undefined;
	readonly tick?: number | undefined;
}

/** Told of each call before it is made, since one that hangs can only be stopped from outside. */
export type Watcher = (call: ScriptCall, moment: Moment) => void;

/** Carries a problem out through whatever called the script, which may be a built-in simulation. */
export class ScriptFailure extends Error {
	readonly problem: Problem;

	constructor(problem: Problem) {
		super(problem.message);
		this.problem = problem;
	}
}

export function problemAt(at: ScriptLine, message: string, code: ProblemCode = "script"): Problem {
	return { severity: "error", code, message, ...at, pointer: "" };
}

/** `complaint` follows the call's name. */
export function blame({ name, at }: ScriptCall, complaint: string): ScriptFailure {
	return new ScriptFailure(problemAt(at, `${name} ${complaint}`));
}

export function failedAt({ seed, tick }: Moment): string {
	if (seed === undefined) return "A script failed before the run began.";
	return `A script failed on seed ${seed}, at ${tick === undefined ? "the start" : `tick ${tick}`}.`;
}
