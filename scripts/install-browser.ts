import { spawnSync } from "node:child_process";
import { findBrowser } from "./find-browser.ts";

const LIMIT_MS = 10 * 60_000;

/** A browser that is here already, else Playwright's download, else Debian's package. */
export function installBrowser(): string | undefined {
	return findBrowser() ?? downloadWithPlaywright() ?? installWithApt();
}

function downloadWithPlaywright(): string | undefined {
	console.error("There is no Chromium or Chrome here. Asking Playwright for one…");
	const install = [process.execPath, "node_modules/@playwright/test/cli.js", "install"];
	if (!succeeds([...install, "--no-shell", "chromium"])) return undefined;
	const browser = findBrowser();
	// A bare Linux may lack the libraries that it needs. Debian's package brings them.
	const runs = process.platform !== "linux" || (browser && succeeds([browser, "--version"]));
	return runs ? browser : undefined;
}

function installWithApt(): string | undefined {
	if (process.platform !== "linux") return undefined;
	console.error("Asking apt for Debian's chromium…");
	const apt = process.getuid?.() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
	succeeds([...apt, "update", "-qq"]);
	const install = ["install", "-y", "-qq", "--no-install-recommends", "chromium"];
	return succeeds([...apt, ...install]) ? findBrowser() : undefined;
}

function succeeds([program = "", ...words]: readonly string[]): boolean {
	const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
	return spawnSync(program, words, { env, stdio: "inherit", timeout: LIMIT_MS }).status === 0;
}
