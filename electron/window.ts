import { join } from "node:path";
import { BrowserWindow } from "electron";

export interface PageWindow {
	readonly window: BrowserWindow;
	/** Hears only the page itself: no frame in it, and nothing that has taken its place. */
	listen<Message>(channel: string, listener: (message: Message) => void): void;
}

/** A window for the page at `url`, which can go nowhere else and has no Node. */
export function createPageWindow(url: string): PageWindow {
	const window = new BrowserWindow({
		title: "Muster",
		width: 1440,
		height: 900,
		minWidth: 960,
		minHeight: 600,
		show: false,
		webPreferences: {
			preload: join(import.meta.dirname, "preload.cjs"),
			contextIsolation: true,
			sandbox: true,
			nodeIntegration: false,
		},
	});
	const { webContents } = window;
	window.once("ready-to-show", () => window.show());
	webContents.on("will-navigate", (event) => event.preventDefault());
	webContents.setWindowOpenHandler(() => ({ action: "deny" }));
	return {
		window,
		listen(channel, listener) {
			webContents.ipc.on(channel, ({ senderFrame }, message) => {
				if (senderFrame?.parent === null && senderFrame.url.startsWith(url)) listener(message);
			});
		},
	};
}
