import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { withProjectLock } from "../host/disk/lock.ts";

/** `npm test` has built everything. A test file run on its own builds what it needs, in turn. */
export function ensureBuilt(...parts: string[]): Promise<unknown> {
	const cwd = join(import.meta.dirname, "..");
	const build = ["--import=tsx", "scripts/build.ts", "--if-stale", ...parts];
	return withProjectLock(cwd, async () => execFileSync(process.execPath, build, { cwd }));
}
