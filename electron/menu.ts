import { Menu, type MenuItemConstructorOptions } from "electron";
import type { MenuAction, MenuName } from "../host/bridge.ts";
import { CHANNELS } from "./channels.ts";
import type { PageWindow } from "./window.ts";

type Item = MenuItemConstructorOptions;

const IS_MAC = process.platform === "darwin";

/** Shows the page's own actions in the menu whenever its window is in front. */
export function attachMenu({ window, listen }: PageWindow, chooseFolder: () => void): void {
	let actions: readonly MenuAction[] = [];

	// Plain items: the Undo and Redo roles would bypass the page's history.
	const itemOf = ({ id, label, accelerator }: MenuAction): Item => ({
		label,
		accelerator,
		registerAccelerator: false,
		click: () => window.webContents.send(CHANNELS.action, id),
	});
	const show = () => {
		const itemsIn = (name: MenuName) => actions.filter(({ menu }) => menu === name).map(itemOf);
		Menu.setApplicationMenu(Menu.buildFromTemplate(templateOf(itemsIn, chooseFolder)));
	};

	listen(CHANNELS.setMenu, (sent: readonly MenuAction[]) => {
		actions = sent;
		if (window.isFocused()) show();
	});
	window.on("focus", show);
	show();
}

function templateOf(itemsIn: (name: MenuName) => Item[], chooseFolder: () => void): Item[] {
	const menuOf = (label: MenuName, ...native: Item[][]): Item[] => {
		const groups = [itemsIn(label), ...native].filter((group) => group.length > 0);
		const submenu = groups.flatMap((group): Item[] => [{ type: "separator" }, ...group]).slice(1);
		return submenu.length > 0 ? [{ label, submenu }] : [];
	};
	const open = { label: "Open Folder…", accelerator: "CmdOrCtrl+O", click: () => chooseFolder() };
	return [
		...(IS_MAC ? roles("appMenu") : []),
		...menuOf("File", [open], roles(IS_MAC ? "close" : "quit")),
		...menuOf("Edit", roles("cut", "copy", "paste")),
		...menuOf("View", roles("resetZoom", "zoomIn", "zoomOut", "togglefullscreen")),
		...(IS_MAC ? roles("windowMenu") : []),
		...menuOf("Help"),
	];
}

function roles(...names: Item["role"][]): Item[] {
	return names.map((role) => ({ role }));
}
