// A writer leaves a ticket in the project's folder, and holds the lock if no other ticket is live.
// No two writers share a name, so anyone may clear away a killed writer's ticket without a race.
import { createHash, randomInt, randomUUID } from "node:crypto";
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { hasCode } from "./system-error.ts";

/** Process ids are used again, so a ticket this old is dead whatever its id now names. */
const TICKET_LIFE_MS = 120_000;
const TICKET = /^\.muster-(?<machine>\w+)-(?<processId>\d+)-.*\.lock$/;

/** Runs `write` while no other Muster, in this process or another, writes to the project. */
export async function withProjectLock<Value>(
	project: string,
	write: () => Promise<Value>,
): Promise<Value> {
	const ticket = join(project, `.muster-${thisMachine()}-${process.pid}-${randomUUID()}.lock`);
	try {
		while (!tryLock(project, ticket)) await pause(randomInt(5, 60));
	} catch (error) {
		// Where no ticket can be left, the write itself finds that out, and has better words for it.
		if (hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "EPERM", "EROFS", "ENOSPC")) return write();
		throw error;
	}
	try {
		return await write();
	} finally {
		rmSync(ticket, { force: true });
	}
}

function tryLock(project: string, ticket: string): boolean {
	if (countLiveTickets(project) > 0) return false;
	writeFileSync(ticket, "");
	if (countLiveTickets(project) === 1) return true;
	rmSync(ticket, { force: true });
	return false;
}

/** Clears away the dead ones as it looks. */
function countLiveTickets(project: string): number {
	let live = 0;
	for (const name of readdirSync(project)) {
		const writer = TICKET.exec(name)?.groups;
		const stats = writer && statSync(join(project, name), { throwIfNoEntry: false });
		// If it has gone, its writer has stepped back, and may put it down again at any moment.
		if (!stats) continue;
		const isFresh = Date.now() - stats.mtimeMs < TICKET_LIFE_MS;
		const mayBeRunning = writer.machine !== thisMachine() || isRunning(Number(writer.processId));
		if (isFresh && mayBeRunning) live++;
		else rmSync(join(project, name), { force: true });
	}
	return live;
}

/** A process id means nothing on another machine, or in another container, that shares the folder. */
function thisMachine(): string {
	return createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
}

function isRunning(processId: number): boolean {
	try {
		// Signal 0 only asks whether the process is there.
		return process.kill(processId, 0);
	} catch (error) {
		return hasCode(error, "EPERM");
	}
}
