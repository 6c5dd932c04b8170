import { MAX_FILE_BYTES } from "../../core/json/encoding.ts";
import { gatherSources } from "../../core/project/gather.ts";
import type { DiskFile, ProjectInfo } from "../../core/service/messages.ts";
import { packFiles } from "../../core/service/pack.ts";
import { listAssetFolder } from "../assets/list-assets.ts";
import { withProjectLock } from "../disk/lock.ts";
import { createDiskReader } from "../disk/read-files.ts";
import { hashOf, saveFile } from "../disk/save-file.ts";
import { readBody } from "./request-body.ts";
import { plain } from "./responses.ts";
import { isTrusted } from "./trust-route.ts";

export function sendProjectInfo(folder: string): Response {
	return Response.json({ folder, trusted: isTrusted(folder) } satisfies ProjectInfo);
}

export function sendFiles(folder: string): Response {
	const files = new Map<string, DiskFile>();
	const reader = createDiskReader(folder, (path, found) => {
		if (found instanceof Uint8Array) files.set(path, { path, hash: hashOf(found), bytes: found });
		else if (found) files.set(path, { path, unreadable: found });
	});
	gatherSources(reader);
	const headers = { "Content-Type": "application/octet-stream" };
	return new Response(packFiles([...files.values()]), { headers });
}

export function sendJsonPaths(folder: string): Response {
	return Response.json(listAssetFolder(folder, ".").files.filter((file) => /\.json$/i.test(file)));
}

export async function storeFile(folder: string, request: Request): Promise<Response> {
	return replaceFile(folder, request, await readBody(request, MAX_FILE_BYTES));
}

export function removeFile(folder: string, request: Request): Promise<Response> {
	return replaceFile(folder, request, undefined);
}

async function replaceFile(folder: string, request: Request, bytes: Uint8Array | undefined) {
	const query = new URL(request.url).searchParams;
	const path = query.get("path");
	if (!path) return plain(400, "Name the file with ?path=.");
	const save = {
		path,
		base: query.get("base") || undefined,
		from: query.get("from") || undefined,
		bytes,
	};
	return Response.json(await withProjectLock(folder, () => saveFile(folder, save)));
}
