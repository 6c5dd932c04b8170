import { spawn } from "node:child_process";
import { type Result, refuse, succeed } from "../core/result.ts";
import { reasonFor } from "./disk/system-error.ts";
import { packageFolder } from "./installation.ts";

/** Runs the desktop app until it ends. Refuses if it can't run, as where there is no display. */
export function runDesktopApp(
	binary: string,
	folder: string | undefined,
): Promise<Result<undefined>> {
	// Some editors' terminals set this, and it would turn Electron into plain Node.
	const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
	return new Promise((resolve) => {
		spawn(binary, [packageFolder(), folder ?? []].flat(), {
			env,
			stdio: ["ignore", "ignore", "inherit"],
		})
			.on("error", (error) => resolve(refuse(`Electron could not start (${reasonFor(error)})`)))
			.on("exit", (status, signal) => {
				const wasAskedToEnd = status === 0 || signal === "SIGINT" || signal === "SIGTERM";
				resolve(
					wasAskedToEnd ? succeed(undefined) : refuse(`Electron failed (${signal ?? status})`),
				);
			});
	});
}

/** Whether a browser really opens can't be known, so the caller prints the address too. */
export async function showInBrowser(url: string, onFailure: () => void): Promise<void> {
	const { default: open } = await import("open");
	await open(url).then((opener) => opener.on("error", onFailure), onFailure);
}
