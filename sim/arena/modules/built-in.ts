import type { ArenaModules } from "../api.ts";
import { chase } from "./chase.ts";
import { escapeAll, escapeNearest } from "./escape.ts";
import { gather } from "./gather.ts";
import { nearestEnemy, weakestEnemy } from "./targets.ts";

export const BUILT_IN_MODULES = {
	attack: { chase },
	collect: { gather },
	survive: { escape: escapeAll, "escape-nearest": escapeNearest },
	target: { nearest: nearestEnemy, weakest: weakestEnemy },
} as const satisfies ArenaModules;
