import { PROJECT_FILE } from "../../core/project/project.ts";
import type { Result } from "../../core/result.ts";
import type { ProjectInfo } from "../../core/service/messages.ts";
import { fetchLayout, fetchProject } from "../service/client.ts";
import { compiler, followChanges, refresh } from "./compiler-link.ts";
import { followDisk, readDisk } from "./disk.ts";
import { useDocuments } from "./documents.ts";
import { isIdTaken } from "./hooks.ts";
import { rememberLayout, restoreLayout } from "./layout.ts";
import { activate, tabForFile, tabForRecord } from "./tabs.ts";
import { useTrust } from "./trust.ts";

/** Opens where the designer left off, or else on a record that has one of `editors`. */
export async function openProject(editors: readonly string[]): Promise<Result<ProjectInfo>> {
	const [project, disk, layout] = await Promise.all([fetchProject(), readDisk(), fetchLayout()]);
	if (!disk.ok) return disk;
	useTrust.setState({ trusted: project.ok && project.value.trusted });
	useDocuments.setState({ documents: disk.value });
	await refresh();

	const remembered = restoreLayout(layout.ok ? layout.value : {}).filter(({ collection, id }) =>
		isIdTaken(collection, id),
	);
	for (const record of remembered) activate({ ...tabForRecord(record), kept: true });
	if (remembered.length === 0) {
		const first = await compiler().firstRecord(editors);
		activate(first ? tabForRecord(first) : tabForFile(PROJECT_FILE));
	}
	await refresh();
	followChanges();
	followDisk();
	rememberLayout();
	return project;
}
