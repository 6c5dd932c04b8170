// Runs the built main and preload as Electron does: as CommonJS, each with its own `electron`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setImmediate as settle } from "node:timers/promises";
import { compileFunction, runInNewContext } from "node:vm";
import { BRIDGE_NAME } from "../../core/service/bridge.ts";
import { fakeElectron, strict } from "./fake-electron.ts";

export { settle };

const ROOT = join(import.meta.dirname, "../..");
const { main } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

export async function launch(words, { answers = [], beforeReady = () => {}, ...options } = {}) {
	const { electron, desktop } = fakeElectron(options);
	desktop.answers.push(...answers);
	const argv = ["electron", "--some-switch", ROOT, ...words];
	const mainProcess = new Proxy(process, {
		get: (_, key) => (key === "argv" ? argv : process[key]),
	});
	loadAfresh(join(ROOT, main), electron, mainProcess, new Map());
	beforeReady(desktop);
	desktop.becomeReady();
	await settle();
	return desktop;
}

/** Node's own cache would carry one launch's windows over to the next. */
function loadAfresh(file, electron, mainProcess, loaded) {
	if (loaded.has(file)) return loaded.get(file).exports;
	const module = { exports: {} };
	loaded.set(file, module);
	const require = (name) => {
		if (name === "electron") return electron;
		if (!name.startsWith(".")) return createRequire(file)(name);
		return loadAfresh(join(dirname(file), name), electron, mainProcess, loaded);
	};
	const scope = { module, exports: module.exports, require, process: mainProcess };
	Object.assign(scope, { __filename: file, __dirname: dirname(file) });
	compileFunction(readFileSync(file, "utf8"), Object.keys(scope))(...Object.values(scope));
	return module.exports;
}

/** What the page in `window` can do: fetch, and use the bridge that its sandboxed preload gives. */
export function pageOf(desktop, window, senderFrame = { parent: null, url: window.page.url }) {
	const { url, preload, inbox } = window.page;
	const world = {};
	const electron = strict("electron", {
		contextBridge: strict("contextBridge", {
			exposeInMainWorld: (name, bridge) => (world[name] = bridge),
		}),
		ipcRenderer: strict("ipcRenderer", {
			on: (channel, listener) => inbox.on(channel, listener),
			off: (channel, listener) => inbox.off(channel, listener),
			send: (channel, ...message) =>
				window.webContents.ipc.emit(channel, { senderFrame }, ...structuredClone(message)),
		}),
	});
	const require = (name) => {
		assert.equal(name, "electron", "A sandboxed preload can load nothing else");
		return electron;
	};
	runInNewContext(readFileSync(preload, "utf8"), { require });
	const handle = desktop.handlers.get(new URL(url).protocol.slice(0, -1));
	return {
		bridge: world[BRIDGE_NAME],
		fetch: async (route, options?) => handle(new Request(new URL(route, url), options)),
	};
}
