// Trust is kept with the user's own state, so nothing in a project can grant it.
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../disk/write-atomically.ts";
import { stateFolderOf } from "../user-state.ts";
import { readMessage } from "./request-body.ts";
import { plain } from "./responses.ts";

export function isTrusted(folder: string): boolean {
	return existsSync(markOf(folder));
}

export async function storeTrust(folder: string, request: Request): Promise<Response> {
	const trusted = (await readMessage(request))?.trusted;
	if (typeof trusted !== "boolean") return plain(400, "'trusted' is true or false.");
	if (trusted) await writeAtomically(markOf(folder), `${folder}\n`);
	else await rm(markOf(folder), { force: true });
	return Response.json({});
}

function markOf(folder: string): string {
	return join(stateFolderOf(folder), "trusted");
}
