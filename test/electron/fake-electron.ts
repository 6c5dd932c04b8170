// As much of Electron as the shell uses, throwing wherever the real one would fail or be unsafe.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";

const ROLES = ["appMenu", "windowMenu", "close", "quit", "cut", "copy", "paste"].concat([
	"resetZoom",
	"zoomIn",
	"zoomOut",
	"togglefullscreen",
]);

/** Reading anything that the fake lacks is a mistake, not `undefined`. */
export function strict(name, members) {
	return new Proxy(members, {
		get(target, key) {
			assert(key in target || typeof key === "symbol", `${name}.${String(key)} does not exist`);
			return target[key];
		},
	});
}

function emitterOf(events) {
	const emitter = new EventEmitter();
	const checked = (method) => (event, listener) => {
		assert(events.includes(event), `There is no event called ${event}`);
		emitter[method](event, listener);
	};
	/** Whether a listener prevented the event before the call returned. */
	const fire = (event, ...details) => {
		let isPrevented = false;
		emitter.emit(event, { preventDefault: () => (isPrevented = true) }, ...details);
		return isPrevented;
	};
	return { on: checked("on"), once: checked("once"), fire };
}

/** `electron` is for the main process, and `desktop` is the test's view of the machine. */
export function fakeElectron({ isFirstInstance = true } = {}) {
	const desktop = {
		isReady: false,
		hasQuit: false,
		windows: [],
		schemes: [],
		handlers: new Map(),
		permissions: {},
		menu: [],
		errors: [],
		questions: [],
		/** What the designer will pick in the next dialogs: folders, and buttons' labels. */
		answers: [],
	};
	const whenReady = (name, members) =>
		new Proxy(strict(name, members), {
			get(target, key) {
				assert(desktop.isReady, `${name} is used before the app is ready`);
				return target[key];
			},
		});
	const ready = new Promise((resolve) => {
		desktop.becomeReady = () => {
			desktop.isReady = true;
			resolve();
		};
	});
	desktop.app = strict("app", {
		...emitterOf(["open-file", "second-instance", "window-all-closed"]),
		isPackaged: false,
		whenReady: () => ready,
		quit: () => (desktop.hasQuit = true),
		requestSingleInstanceLock(data) {
			desktop.lockData = structuredClone(data);
			return isFirstInstance;
		},
	});
	const defaultSession = strict("defaultSession", {
		setPermissionRequestHandler: (handler) => (desktop.permissions.request = handler),
		setPermissionCheckHandler: (handler) => (desktop.permissions.check = handler),
	});
	const electron = strict("electron", {
		app: desktop.app,
		session: whenReady("session", { defaultSession }),
		dialog: whenReady("dialog", fakeDialog(desktop)),
		Menu: whenReady("Menu", fakeMenu(desktop)),
		protocol: strict("protocol", fakeProtocol(desktop)),
		BrowserWindow: Object.assign(
			function construct(options) {
				return fakeWindow(desktop, options);
			},
			{ getAllWindows: () => [...desktop.windows] },
		),
	});
	return { electron, desktop };
}

function fakeProtocol(desktop) {
	return {
		registerSchemesAsPrivileged(schemes) {
			assert(!desktop.isReady && desktop.schemes.length === 0, "Register once, before ready");
			desktop.schemes = schemes;
		},
		handle(scheme, handler) {
			assert(desktop.isReady && !desktop.handlers.has(scheme), "Handle once, after ready");
			const { privileges } = desktop.schemes.find((each) => each.scheme === scheme);
			const needed = { standard: true, secure: true, supportFetchAPI: true, stream: true };
			assert.deepEqual(privileges, needed);
			desktop.handlers.set(scheme, handler);
		},
	};
}

function fakeDialog(desktop) {
	return {
		showErrorBox: (title, content) => desktop.errors.push(`${title}\n${content}`),
		async showOpenDialog({ properties }) {
			assert(properties.includes("openDirectory"));
			const filePaths = desktop.answers.splice(0, 1);
			return { canceled: filePaths.length === 0, filePaths };
		},
		async showMessageBox(window, { message, buttons, cancelId }) {
			assert(desktop.windows.includes(window), "A question belongs to an open window");
			desktop.questions.push(message);
			const answer = desktop.answers.shift();
			assert(answer === undefined || buttons.includes(answer), `No button says ${answer}`);
			return { response: answer === undefined ? cancelId : buttons.indexOf(answer) };
		},
	};
}

function fakeMenu(desktop) {
	const check = ({ role, label, type, click, submenu }) => {
		assert(role === undefined || ROLES.includes(role), `The role ${role} is not for this app`);
		assert(role || type === "separator" || (label && (click || submenu)), "An item does nothing");
		submenu?.forEach(check);
	};
	return {
		buildFromTemplate(template) {
			template.forEach(check);
			return { built: template };
		},
		setApplicationMenu({ built }) {
			assert(built, "A menu is built from a template first");
			desktop.menu = built;
		},
	};
}

function fakeWindow(desktop, { webPreferences: { preload, ...preferences } }) {
	assert(desktop.isReady, "A window is made before the app is ready");
	assert.deepEqual(preferences, { contextIsolation: true, sandbox: true, nodeIntegration: false });
	assert(existsSync(preload), `There is no preload at ${preload}`);
	const page = { preload, url: undefined, inbox: new EventEmitter(), focusCount: 0 };
	const alive =
		(method) =>
		(...words) => {
			assert(desktop.windows.includes(window), "Object has been destroyed");
			return method(...words);
		};
	const webContents = strict("webContents", {
		...emitterOf(["will-navigate", "will-prevent-unload"]),
		ipc: new EventEmitter(),
		send: alive((channel, ...message) => page.inbox.emit(channel, {}, ...structuredClone(message))),
		setWindowOpenHandler: (handler) => (page.openWindow = handler),
	});
	const window = strict("BrowserWindow", {
		...emitterOf(["ready-to-show", "focus", "close", "closed"]),
		page,
		webContents,
		show: alive(() => (page.isShown = true)),
		focus: alive(() => page.focusCount++),
		isFocused: alive(() => desktop.windows.at(-1) === window),
		isMinimized: alive(() => false),
		setDocumentEdited: alive((edited) => {
			assert.equal(typeof edited, "boolean");
			page.isEdited = edited;
		}),
		loadURL: alive(async (url) => {
			assert(desktop.handlers.has(new URL(url).protocol.slice(0, -1)), `Nothing serves ${url}`);
			page.url = url;
			window.fire("ready-to-show");
		}),
		close: alive(() => window.fire("close") || window.destroy()),
		destroy: alive(() => {
			desktop.windows.splice(desktop.windows.indexOf(window), 1);
			window.fire("closed");
			if (desktop.windows.length === 0) desktop.app.fire("window-all-closed");
		}),
	});
	desktop.windows.push(window);
	return window;
}
