import { plain } from "../service/responses.ts";
import type { Service } from "../service/service.ts";
import { createAppService } from "./app-service.ts";

/** Serves `first` at the root, and each folder that is opened from there under `at/N/`. */
export function createBrowserService(first: string | undefined, workingFolder: string): Service {
	const pathsByFolder = new Map<string | undefined, string>();
	const services = new Map<string, Service>();

	function mount(folder: string | undefined): string {
		const path = pathsByFolder.get(folder) ?? (services.size === 0 ? "" : `at/${services.size}/`);
		if (services.has(path)) return path;
		const toRoot = path === "" ? "./" : "../../";
		pathsByFolder.set(folder, path);
		services.set(
			path,
			createAppService({ folder, workingFolder, show: (other) => toRoot + mount(other) }),
		);
		return path;
	}

	mount(first);
	return async (request) => {
		const url = new URL(request.url);
		const path = /^\/(at\/\d+\/)/.exec(url.pathname)?.[1] ?? "";
		url.pathname = url.pathname.slice(path.length);
		const service = services.get(path);
		if (!service) return plain(404, "Nothing is open at this address.");
		return service(path === "" ? request : new Request(url, request));
	};
}
