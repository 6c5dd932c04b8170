import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { electronBinary } from "../host/installation.ts";

/** Downloads the binary into the `electron` package, trying once only. Gives why there is none. */
export function fetchElectronOnce(electron: string, limitSeconds: number): string | undefined {
	if (electronBinary(electron)) return undefined;
	const failureNote = join(electron, "download-failed.txt");
	if (existsSync(failureNote)) return readFileSync(failureNote, "utf8");
	console.error(`Downloading Electron, for ${limitSeconds} s at most…`);
	const { error } = spawnSync(process.execPath, [join(electron, "install.js")], {
		stdio: "ignore",
		timeout: limitSeconds * 1000,
	});
	if (electronBinary(electron)) return undefined;
	const reason = `Electron's download ${error ? `took over ${limitSeconds} s` : "failed"}`;
	writeFileSync(failureNote, reason);
	return reason;
}
