// A writer leaves a ticket named after its process, and holds the lock if no other ticket is live.
// No two writers share a name, so anyone may clear away a killed writer's ticket without a race.
import { randomInt, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { keyOf, LOCK_FOLDER } from "../user-state.ts";
import { hasCode } from "./system-error.ts";

/** Process ids are used again, so a ticket this old is dead whatever its id now names. */
const TICKET_LIFE_MS = 120_000;

/** Runs `write` while no other Muster, in this process or another, writes to the project. */
export async function withProjectLock<Value>(
	project: string,
	write: () => Promise<Value>,
): Promise<Value> {
	const key = keyOf(project);
	const ticket = join(LOCK_FOLDER, `${process.pid}-${randomUUID()}.${key}`);
	mkdirSync(LOCK_FOLDER, { recursive: true, mode: 0o700 });
	while (!tryLock(key, ticket)) await pause(randomInt(5, 60));
	try {
		return await write();
	} finally {
		rmSync(ticket, { force: true });
	}
}

function tryLock(key: string, ticket: string): boolean {
	if (liveTickets(key).length > 0) return false;
	writeFileSync(ticket, "");
	if (liveTickets(key).length === 1) return true;
	rmSync(ticket, { force: true });
	return false;
}

/** Clears away the dead ones as it looks. */
function liveTickets(key: string): string[] {
	const live: string[] = [];
	for (const name of readdirSync(LOCK_FOLDER).filter((each) => each.endsWith(key))) {
		const stats = statSync(join(LOCK_FOLDER, name), { throwIfNoEntry: false });
		// Its writer has stepped back, and may put it down again at any moment.
		if (!stats) continue;
		const isFresh = Date.now() - stats.mtimeMs < TICKET_LIFE_MS;
		if (isFresh && isRunning(Number.parseInt(name, 10))) live.push(name);
		else rmSync(join(LOCK_FOLDER, name), { force: true });
	}
	return live;
}

function isRunning(processId: number): boolean {
	try {
		// Signal 0 only asks whether the process is there.
		return process.kill(processId, 0);
	} catch (error) {
		return hasCode(error, "EPERM");
	}
}
