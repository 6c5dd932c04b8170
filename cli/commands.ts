import type { Subcommand } from "./command.ts";

type Listing = readonly [
	name: string,
	summary: string,
	load: () => Promise<{ readonly command: Subcommand }>,
	["export", "Write the content for a game to load", () => import("./commands/export.ts")],
];

/** In the order that help lists them. A command's code loads only when it is called. */
export const COMMANDS: readonly Listing[] = [
	["check", "Report every problem in the project", () => import("./commands/check.ts")],
	["export", "Write the content for a game to load", () => import("./commands/export.ts")],
];
