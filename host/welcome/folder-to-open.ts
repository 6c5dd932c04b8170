import { existsSync } from "node:fs";
import type { Success } from "../../core/result.ts";
import { succeed } from "../../core/result.ts";
import { isFolder } from "../adopt/read-folder.ts";
import { realPathOf } from "../disk/boundary.ts";
import { findProjectFolder, type ProjectRefusal, refusalToOpen } from "../open-project.ts";

/** The project that `path` lies in, or else the folder itself, to be adopted. */
export function folderToOpen(path: string): Success<string> | ProjectRefusal {
	const project = existsSync(path) ? findProjectFolder(path) : undefined;
	if (project !== undefined) return refusalToOpen(project) ?? succeed(realPathOf(project));
	if (isFolder(path)) return succeed(realPathOf(path));
	return { ok: false, message: `There is no folder ${path}.`, problems: [] };
}

export function reasonsIn({ message, problems }: ProjectRefusal): string {
	return [message, ...problems.map((problem) => problem.message)].join("\n");
}
