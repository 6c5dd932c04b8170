import { resolve } from "node:path";
import { app, session } from "electron";
import { openWindow } from "./projects.ts";
import { registerScheme, serveScheme } from "./scheme.ts";

// Unpackaged, Electron's own first argument is the app.
const named = process.argv.filter((word) => !word.startsWith("-"))[app.isPackaged ? 1 : 2];
const folder = named === undefined ? undefined : resolve(named);

if (app.requestSingleInstanceLock({ folder })) start();
else app.quit();

function start(): void {
	registerScheme();
	const ready = app.whenReady().then(() => {
		session.defaultSession.setPermissionRequestHandler((_page, _name, answer) => answer(false));
		session.defaultSession.setPermissionCheckHandler(() => false);
		serveScheme();
	});
	const open = (path: string | undefined) => ready.then(() => openWindow(path));

	let isOpeningFile = false;
	app.on("open-file", (event, path) => {
		event.preventDefault();
		isOpeningFile = true;
		open(path);
	});
	app.on("second-instance", (_event, _words, _workingFolder, data) => open(folderIn(data)));
	app.on("window-all-closed", () => app.quit());
	ready.then(() => (isOpeningFile ? undefined : open(folder)));
}

function folderIn(data: unknown): string | undefined {
	const sent = typeof data === "object" && data !== null && "folder" in data && data.folder;
	return typeof sent === "string" ? sent : undefined;
}
