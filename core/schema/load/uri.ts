import { children, type Json } from "../../json/value.ts";

/** Every runtime has it, but `core/` sees the types of none. */
declare const URL: new (reference: string, base: string) => { readonly href: string };

const REFERENCE_KEYWORDS = new Set<string | number>(["$ref", "$dynamicRef"]);

export function uriOfFile(file: string): string {
	return `file:///${file.replace(/[%#?\\]/g, encodeURIComponent)}`;
}

export function resolveUri(reference: string, base: string): string | undefined {
	try {
		return new URL(reference, base).href;
	} catch {
		return undefined;
	}
}

export function splitReference(reference: string): { address: string; fragment: string } {
	const hash = reference.indexOf("#");
	if (hash < 0) return { address: reference, fragment: "" };
	return { address: reference.slice(0, hash), fragment: decoded(reference.slice(hash + 1)) };
}

export function hasScheme(address: string): boolean {
	return /^[a-z][a-z\d+.-]*:/i.test(address);
}

/** The project path that a relative address names from `file`; none if it leaves the project. */
export function fileNamedBy(address: string, file: string): string | undefined {
	const relative = decoded(address);
	if (relative === "" || hasScheme(relative) || /^\/|[\\\0]/.test(relative)) return undefined;
	const steps = file.split("/").slice(0, -1);
	for (const step of relative.split("/")) {
		if (step === "..") {
			if (steps.pop() === undefined) return undefined;
		} else if (step !== "." && step !== "") steps.push(step);
	}
	return steps.length === 0 ? undefined : steps.join("/");
}

/** The project paths that the relative references in a schema file may name. */
export function schemaFilesNamedBy(file: string, document: Json): string[] {
	const files = new Set<string>();
	const pending = [document];
	for (const value of pending) {
		for (const [key, inner] of children(value)) {
			if (typeof inner === "object") pending.push(inner);
			if (typeof inner !== "string" || !REFERENCE_KEYWORDS.has(key)) continue;
			const named = fileNamedBy(splitReference(inner).address, file);
			if (named !== undefined && named !== file) files.add(named);
		}
	}
	return [...files];
}

function decoded(text: string): string {
	try {
		return decodeURIComponent(text);
	} catch {
		return text;
	}
}
