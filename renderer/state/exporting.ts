import { counted } from "../../core/schema/words.ts";
import type { ExportReport, ExportRequest } from "../../core/service/messages.ts";
import { unsavedFiles } from "../documents/document.ts";
import { requestExport } from "../service/client.ts";
import { useDocuments } from "./documents.ts";
import { inTurn } from "./edit-queue.ts";
import { changeLayout } from "./layout.ts";
import { announce, notify } from "./notices.ts";
import { ask } from "./questions.ts";
import { saveAll } from "./saving.ts";

const SHOW_PROBLEMS = { label: "Show problems", run: () => changeLayout({ drawer: "problems" }) };

/** The outside folders that the designer has agreed to, for as long as the page is open. */
const allowedFolders = new Set<string>();

/** One of `muster.json`'s exports, or all of them. */
export async function exportContent(name?: string): Promise<void> {
	if (await saveFirst()) await runExport({ name });
}

async function saveFirst(): Promise<boolean> {
	const unsaved = await inTurn(() => unsavedFiles(useDocuments.getState().documents));
	if (unsaved.length === 0) return true;
	const reply = await ask({
		title: "Save before exporting?",
		detail: "The game gets what is on disk, and these files have unsaved changes:",
		list: unsaved,
		answers: [{ label: "Save and export", variant: "primary" }],
	});
	return reply !== undefined && saveAll();
}

async function runExport(request: ExportRequest): Promise<void> {
	announce("Exporting…");
	const answer = await requestExport(request);
	announce("");
	if (!answer.ok)
		return notify({ tone: "error", title: "The export failed", detail: answer.message });
	const result = answer.value;
	if (result.outcome === "exported") {
		notify({ tone: "done", title: "Exported", detail: result.reports.map(inWords).join("\n") });
	} else if (result.outcome === "refused") {
		const action = result.problems.length > 0 ? SHOW_PROBLEMS : undefined;
		notify({ tone: "error", title: "Can't export", detail: result.message, action });
	} else if (await mayWriteTo(result.folders)) {
		await runExport({ ...request, allowOutside: true });
	}
}

async function mayWriteTo(folders: readonly string[]): Promise<boolean> {
	if (folders.every((folder) => allowedFolders.has(folder))) return true;
	const reply = await ask({
		title: "Export outside the project?",
		detail: "This project's muster.json asks to write to:",
		list: folders,
		answers: [{ label: "Export there" }],
	});
	if (reply) for (const folder of folders) allowedFolders.add(folder);
	return reply !== undefined;
}

function inWords({ out, written, removed }: ExportReport): string {
	const changed = written.length + removed.length;
	return `${out}: ${changed > 0 ? `${counted(changed, "file")} updated` : "already up to date"}`;
}
