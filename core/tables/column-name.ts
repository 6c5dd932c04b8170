import type { Path } from "../json/pointer.ts";

const EMPTY_KEY = '""';

/** Keys joined by dots. A dot within a key is `\.`, so no two paths have one name. */
export function nameOfPath(path: Path): string {
	return path.map((key) => String(key).replace(/[.\\]|^""$/g, "\\$&") || EMPTY_KEY).join(".");
}

export function pathOfName(name: string): string[] {
	const keys = name.match(/(?:\\.|[^.])+/gs) ?? [];
	return keys.map((key) => (key === EMPTY_KEY ? "" : key.replace(/\\([.\\"])/g, "$1")));
}

/** The same for `attack.range`, `Attack Range` and `ATTACK_RANGE`. */
export function folded(name: string): string {
	return name
		.normalize("NFKC")
		.toLowerCase()
		.replace(/[\s_.\\›>\p{Pd}\p{Cf}]/gu, "");
}
