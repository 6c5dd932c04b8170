import { app, BrowserWindow, dialog } from "electron";
import { realPathOf } from "../host/disk/boundary.ts";
import { findProjectFolder, refusalToOpen } from "../host/open-project.ts";
import { CHANNELS } from "./channels.ts";
import { guardClose } from "./close-guard.ts";
import { attachMenu } from "./menu.ts";
import { mountProject } from "./scheme.ts";
import { createPageWindow } from "./window.ts";

const windowsByFolder = new Map<string, BrowserWindow>();

/** `path` is a project's folder, or anything in it. A project has one window. */
export async function openProjectWindow(path: string): Promise<void> {
	const folder = realPathOf(findProjectFolder(path) ?? path);
	const existing = windowsByFolder.get(folder);
	if (existing) {
		if (existing.isMinimized()) existing.restore();
		return existing.focus();
	}
	const refusal = refusalToOpen(folder);
	if (refusal) {
		const reasons = [refusal, ...refusal.problems].map(({ message }) => message);
		dialog.showErrorBox("Muster can't open this folder", reasons.join("\n"));
		return chooseProject();
	}
	const mount = mountProject(folder);
	const page = createPageWindow(mount.url);
	windowsByFolder.set(folder, page.window);
	page.window.on("closed", () => {
		windowsByFolder.delete(folder);
		mount.unmount();
	});
	page.listen(CHANNELS.openFolder, chooseProject);
	attachMenu(page, chooseProject);
	guardClose(page);
	await page.window.loadURL(mount.url);
}

export async function chooseProject(): Promise<void> {
	const { filePaths } = await dialog.showOpenDialog({
		title: "Open a Muster project",
		properties: ["openDirectory"],
	});
	if (filePaths[0] !== undefined) await openProjectWindow(filePaths[0]);
	else if (BrowserWindow.getAllWindows().length === 0) app.quit();
}
