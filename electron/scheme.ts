// Each window is an origin of its own, `muster://project-N/`, with its service behind it.
import { protocol } from "electron";
import type { Service } from "../host/service/service.ts";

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

export function mountService(service: Service): Mount {
	const host = `project-${++mountCount}`;
	services.set(host, service);
	return { url: `${SCHEME}://${host}/`, unmount: () => services.delete(host) };
}
