// A writer leaves a ticket named after its process, and holds the lock if no other ticket is live.
// No name is used twice, so anyone may clear away a killed writer's ticket without a race.
import { randomInt, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { lockFolderOf } from "../user-state.ts";
import { hasCode } from "./system-error.ts";

/** Process ids are used again, so a ticket this old is dead whatever its id now names. */
const TICKET_LIFE_MS = 120_000;

/** Runs `write` while no other Muster, in this process or another, writes to the project. */
export async function withProjectLock<Value>(
	project: string,
	write: () => Promise<Value>,
): Promise<Value> {
	const folder = lockFolderOf(project);
	const ticket = `${process.pid}-${randomUUID()}`;
	mkdirSync(folder, { recursive: true, mode: 0o700 });
	while (!tryLock(folder, ticket)) await pause(randomInt(5, 60));
	try {
		return await write();
	} finally {
		rmSync(join(folder, ticket), { force: true });
	}
}

function tryLock(folder: string, ticket: string): boolean {
	const isContested = () =>
		readdirSync(folder).some((other) => other !== ticket && survivesSweep(folder, other));
	if (isContested()) return false;
	writeFileSync(join(folder, ticket), "");
	if (!isContested()) return true;
	rmSync(join(folder, ticket), { force: true });
	return false;
}

function survivesSweep(folder: string, ticket: string): boolean {
	const stats = statSync(join(folder, ticket), { throwIfNoEntry: false });
	if (!stats) return false;
	const isLive = Date.now() - stats.mtimeMs < TICKET_LIFE_MS && isRunning(parseInt(ticket, 10));
	if (!isLive) rmSync(join(folder, ticket), { force: true });
	return isLive;
}

function isRunning(processId: number): boolean {
	try {
		// Signal 0 only asks whether the process is there.
		return process.kill(processId, 0);
	} catch (error) {
		return hasCode(error, "EPERM");
	}
}
