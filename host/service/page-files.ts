import { readFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { hasCode } from "../disk/system-error.ts";
import { plain } from "./responses.ts";

/** No eval, and no way out but the service. Monaco needs its inline styles. */
const PAGE_POLICY = [
	"default-src 'none'",
	"script-src 'self'",
	"worker-src 'self'",
	"connect-src 'self'",
	"style-src 'self' 'unsafe-inline'",
	"font-src 'self' data:",
	"img-src 'self' data: blob:",
	"base-uri 'none'",
	"form-action 'none'",
	"frame-ancestors 'none'",
].join("; ");

/** Ajv generates code, so a worker may eval. In return it can load and reach nothing. */
const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'";

const CONTENT_TYPES = new Map([
	[".html", "text/html; charset=utf-8"],
	[".js", "text/javascript; charset=utf-8"],
	[".css", "text/css; charset=utf-8"],
	[".json", "application/json"],
	[".svg", "image/svg+xml"],
	[".png", "image/png"],
	[".ttf", "font/ttf"],
	[".woff2", "font/woff2"],
]);

/** As the bundler names its files: no step starts with a dot, and nothing needs escaping. */
const PAGE_PATH = /^(\/[\w-][\w.-]*)+$/;

export async function sendPageFile(pageFolder: string, pathname: string): Promise<Response> {
	const path = pathname === "/" ? "/index.html" : pathname;
	const bytes = PAGE_PATH.test(path) ? await readIfPresent(join(pageFolder, path)) : undefined;
	if (!bytes) return plain(404, "There is no such file.");
	const isWorker = /\.worker.*\.js$/.test(basename(path));
	const headers = {
		"Content-Type": CONTENT_TYPES.get(extname(path)) ?? "application/octet-stream",
		"Content-Security-Policy": isWorker ? WORKER_POLICY : PAGE_POLICY,
	};
	return new Response(bytes, { headers });
}

async function readIfPresent(file: string) {
	try {
		return await readFile(file);
	} catch (error) {
		if (hasCode(error, "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG")) return undefined;
		throw error;
	}
}
