// Looking at what a script gave, which could be anything.

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
	return Object.prototype.toString.call(value) === "[object Object]";
}

export function memberOf(value: unknown, name: string): unknown {
	return isRecord(value) ? value[name] : undefined;
}

/** For a message. */
export function described(value: unknown): string {
	if (typeof value === "string") return `the text '${value.slice(0, 40)}'`;
	if (typeof value === "function") return "a function";
	if (typeof value !== "object" || value === null) return String(value);
	if (Array.isArray(value)) return "a list";
	return isRecord(value)
		? "an object"
		: `a ${Object.prototype.toString.call(value).slice("[object ".length, -1)}`;
}
