import type { Subcommand } from "./command.ts";

type Listing = readonly [
	name: string,
	summary: string,
	load: () => Promise<{ readonly command: Subcommand }>,
];

/** In the order that help lists them. A command's code loads only when it is called. */
export const COMMANDS: readonly Listing[] = [
	["check", "Report every problem in the project", () => import("./commands/check.ts")],
];
