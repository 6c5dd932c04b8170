const compiled = new Map<string, RegExp>();

/** Schemas in the wild hold patterns, such as `\_`, that are valid only without the `u` flag. */
export function regExpFor(pattern: string): RegExp {
	let regExp = compiled.get(pattern);
	if (!regExp) {
		regExp = tryRegExp(pattern, "u") ?? new RegExp(pattern);
		compiled.set(pattern, regExp);
	}
	return regExp;
}

/** Why the text is no regular expression, if it is none. */
export function patternFlaw(pattern: string): string | undefined {
	try {
		regExpFor(pattern);
		return undefined;
	} catch (error) {
		return String(error).split(": ").at(-1)?.toLowerCase();
	}
}

function tryRegExp(pattern: string, flags: string): RegExp | undefined {
	try {
		return new RegExp(pattern, flags);
	} catch {
		return undefined;
	}
}
