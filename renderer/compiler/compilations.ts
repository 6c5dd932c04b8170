import type { Compilation } from "../../core/compile/compilation.ts";

/** What a desk of the compiler answers from. Read it at each question: it changes with each edit. */
export interface Compilations {
	/** With unsaved edits. */
	now(): Compilation;
	saved(): Compilation;
}
