import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../disk/write-atomically.ts";
import { stateFolderOf } from "../user-state.ts";
import { parseObject, readMessage } from "./request-body.ts";
import { plain } from "./responses.ts";

/** A layout that is missing or damaged is no reason not to open: the page starts afresh. */
export async function sendLayout(folder: string): Promise<Response> {
	const text = await readFile(layoutFileOf(folder), "utf8").catch(() => "");
	return Response.json(parseObject(text) ?? {});
}

export async function storeLayout(folder: string, request: Request): Promise<Response> {
	const layout = await readMessage(request);
	if (!layout) return plain(400, "A layout is a JSON object.");
	await writeAtomically(layoutFileOf(folder), JSON.stringify(layout));
	return Response.json({});
}

function layoutFileOf(folder: string): string {
	return join(stateFolderOf(folder), "layout.json");
}
