import type { Command } from "commander";
import type { Outcome, Report } from "./outcome.ts";

/** What a file in `commands/` exports as `command`. */
export interface Subcommand<Options = unknown> {
	/** Adds its arguments and options. Every command has `--project` and `--format` already. */
	declare(syntax: Command): void;
	run(call: Call<Options>): Outcome<Report> | Promise<Outcome<Report>>;
}

export interface Call<Options = unknown> {
	readonly args: readonly string[];
	readonly options: Options & SharedOptions;
	/** The folder that relative paths in the call start from. */
	readonly workingFolder: string;
	/** Says something on standard error, without waiting for the command to end. */
	note(line: string): void;
	/** Shows how far it has got, where someone is watching. */
	progress(done: number, total: number): void;
}

export interface SharedOptions {
	readonly project?: string;
	/** Only in a command that declares `setOption()`. */
	readonly set?: readonly string[];
}
