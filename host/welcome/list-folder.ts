import { dirname, join } from "node:path";
import { isJsonName } from "../../core/adopt/foreign.ts";
import type { FolderListing } from "../../core/adopt/welcome-messages.ts";
import { type Result, refuse, succeed } from "../../core/result.ts";
import { entriesOf, isFolder } from "../adopt/read-folder.ts";
import { isProjectFolder } from "../open-project.ts";

/** For the folder chooser of a browser, which has no native one that gives a path. */
export function listFolder(folder: string): Result<FolderListing> {
	if (!isFolder(folder)) return refuse(`There is no folder ${folder}.`);
	const entries = entriesOf(folder);
	if (typeof entries === "string") return refuse(`${folder} can't be read: ${entries}.`);
	const folders = entries
		.filter((entry) => !entry.isFile() && isFolder(join(folder, entry.name)))
		.map(({ name }) => ({
			name,
			folder: join(folder, name),
			isProject: isProjectFolder(join(folder, name)),
		}))
		.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
	return succeed({
		folder,
		parent: dirname(folder) === folder ? undefined : dirname(folder),
		isProject: isProjectFolder(folder),
		jsonFiles: entries.filter(({ name }) => isJsonName(name)).length,
		folders,
	});
}
