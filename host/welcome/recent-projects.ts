import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { NamedFolder } from "../../core/adopt/welcome-messages.ts";
import { parseJson } from "../../core/json/parse.ts";
import { PROJECT_FILE } from "../../core/project/project.ts";
import { readProject } from "../../core/project/read-project.ts";
import { textsIn } from "../../core/schema/schema.ts";
import { createDiskReader } from "../disk/read-files.ts";
import { isSystemError } from "../disk/system-error.ts";
import { userStateFolder } from "../user-state.ts";

const MOST_REMEMBERED = 8;

/** One that is out of reach, as on a drive that is unplugged, is not shown but is not forgotten. */
export function recentProjects(): NamedFolder[] {
	return remembered().flatMap((folder) => {
		const { project } = readProject(createDiskReader(folder).read(PROJECT_FILE));
		return project ? { name: project.name, folder } : [];
	});
}

/** The list is a convenience: failing to keep it never stops a project from opening. */
export function rememberProject(folder: string): void {
	const folders = [...new Set([folder, ...remembered()])].slice(0, MOST_REMEMBERED);
	try {
		mkdirSync(userStateFolder(), { recursive: true });
		writeFileSync(listFile(), JSON.stringify(folders));
	} catch (error) {
		if (!isSystemError(error)) throw error;
	}
}

function remembered(): readonly string[] {
	try {
		return textsIn(parseJson(readFileSync(listFile(), "utf8")).value);
	} catch {
		return [];
	}
}

function listFile(): string {
	return join(userStateFolder(), "recent.json");
}
