import { BRIDGE_NAME, type DesktopBridge } from "../../core/service/bridge.ts";

declare global {
	interface Window {
		readonly [BRIDGE_NAME]?: DesktopBridge;
	}
}

/** Undefined in a browser. */
export const desktop = window[BRIDGE_NAME];
