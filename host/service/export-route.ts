import type { JsonObject } from "../../core/json/value.ts";
import { PROJECT_FILE } from "../../core/project/project.ts";
import type { ExportResult } from "../../core/service/messages.ts";
import { exportProject } from "../export-project.ts";
import { openProject } from "../open-project.ts";
import { readMessage } from "./request-body.ts";
import { plain } from "./responses.ts";

export async function exportContent(folder: string, request: Request): Promise<Response> {
	const message = await readMessage(request);
	if (!message) return plain(400, "An export request is a JSON object.");
	return Response.json(await exportSaved(folder, message));
}

/** The game gets what is on disk, as it would from `muster export`. */
async function exportSaved(folder: string, message: JsonObject): Promise<ExportResult> {
	const opened = openProject(folder);
	if (!opened.ok) return { outcome: "refused", message: opened.message, problems: opened.problems };
	const { project, compilation } = opened.value;
	const { name, allowOutside } = message;
	const chosen = project.exports.filter((each) => name === undefined || each.name === name);
	if (chosen.length === 0) {
		const missing = name === undefined ? "exports" : `export called '${name}'`;
		return { outcome: "refused", message: `${PROJECT_FILE} has no ${missing}.`, problems: [] };
	}
	return exportProject(folder, compilation, chosen, { allowOutside: allowOutside === true });
}
