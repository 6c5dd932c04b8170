// Each open project is an origin of its own, `muster://project-N/`, with its service behind it.
import { protocol } from "electron";
import { pageFolder } from "../host/installation.ts";
import { createService, type Service } from "../host/service/service.ts";

const SCHEME = "muster";

const services = new Map<string, Service>();
let mountCount = 0;

export interface Mount {
	readonly url: string;
	unmount(): void;
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
	const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
	protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveScheme(): void {
	protocol.handle(SCHEME, (request) => {
		const service = services.get(new URL(request.url).host);
		return service ? service(request) : new Response(null, { status: 404 });
	});
}

export function mountProject(projectFolder: string): Mount {
	const host = `project-${++mountCount}`;
	services.set(host, createService({ projectFolder, pageFolder: pageFolder() }));
	return { url: `${SCHEME}://${host}/`, unmount: () => services.delete(host) };
}
