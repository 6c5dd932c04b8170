// Text that a spreadsheet would run as a formula is written behind an apostrophe. Text that
// already looks guarded gets one more, so taking one off always gives back what was there.
const RUNS = /^['\s]*[-=+@－＝＋＠]/;

export function guarded(text: string): string {
	return RUNS.test(text) ? `'${text}` : text;
}

export function isGuarded(text: string): boolean {
	return text.startsWith("'") && RUNS.test(text);
}

export function unguarded(text: string): string {
	return isGuarded(text) ? text.slice(1) : text;
}
