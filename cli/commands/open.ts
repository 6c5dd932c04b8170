import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuse, succeed } from "../../core/result.ts";
import { reasonFor } from "../../host/disk/system-error.ts";
import { electronBinary, pageFolder } from "../../host/installation.ts";
import { runDesktopApp, showInBrowser } from "../../host/launch.ts";
import { serveOnLoopback } from "../../host/loopback-server.ts";
import { refusalToOpen } from "../../host/open-project.ts";
import { createService } from "../../host/service/service.ts";
import type { Call, Subcommand } from "../command.ts";
import { projectFolder } from "../content.ts";
import { wholeNumber } from "../options.ts";
import type { Outcome, Report } from "../outcome.ts";

interface Options {
	readonly browser?: boolean;
	readonly launch: boolean;
	readonly port?: number;
}

export const command: Subcommand<Options> = {
	declare: (syntax) =>
		syntax
			.argument("[dir]", "the project's folder")
			.option("--browser", "use the browser, even where Electron is present")
			.option("--no-launch", "open no window: print the page's address, and serve until stopped")
			.option("--port <number>", "serve on this port (default: any)", wholeNumber(1, 65535)),

	async run(call) {
		const [named] = call.args;
		const found =
			named === undefined ? projectFolder(call) : succeed(resolve(call.workingFolder, named));
		if (!found.ok) return found;
		const folder = found.value;
		const refusal = refusalToOpen(folder);
		if (refusal) return refusal;
		if (!existsSync(join(pageFolder(), "index.html"))) {
			return refuse("The app has not been built. Run `npm run build` in Muster's folder.");
		}
		const electron = call.options.launch && !call.options.browser && electronBinary();
		if (electron) {
			const ended = await runDesktopApp(electron, folder);
			if (ended.ok) return succeed({ text: `Opened ${folder}.`, json: { folder } });
			call.note(`${ended.message}, so Muster opens in the browser.`);
		}
		return serve(call, folder);
	},
};

/** The server outlives the command, and keeps the process alive until it is stopped. */
async function serve(call: Call<Options>, folder: string): Promise<Outcome<Report>> {
	const service = createService({ projectFolder: folder, pageFolder: pageFolder() });
	const server = await serveOnLoopback(service, call.options.port).catch(reasonFor);
	if (typeof server === "string") return refuse(`The page can't be served: ${server}.`);
	const { url } = server;
	if (call.options.launch) {
		await showInBrowser(url, () => call.note("No browser could be started: open the address."));
	}
	return succeed({
		text: `${url}\nServing ${folder}. Press Ctrl+C to stop.`,
		json: { url, folder },
	});
}
