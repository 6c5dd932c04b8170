import type { Path } from "../json/pointer.ts";

const EMPTY_KEY = '""';
/** What a heading loses or changes as it is read: line breaks, unseen characters and spaces at the ends. */
const UNSEEN = /[\p{Cc}\p{Cs}\u200B\uFEFF\uFFFE\uFFFF]|^\s|\s$/gu;

/** Keys joined by dots. A dot within a key is `\.`, so no two paths have one name. */
export function nameOfPath(path: Path): string {
	const escapedKey = (key: string) => key.replace(/[.\\]|^""$|^#/g, "\\$&").replace(UNSEEN, byCode);
	return path.map((key) => escapedKey(String(key)) || EMPTY_KEY).join(".");
}

export function pathOfName(name: string): string[] {
	const plainKey = (key: string) =>
		key
			.trim()
			.replace(/\\(?:u([\da-f]{4})|([.\\"#]))/g, (_, code?: string, plain = "") =>
				code ? String.fromCharCode(Number.parseInt(code, 16)) : plain,
			);
	return (name.match(/(?:\\.|[^.])+/gs) ?? []).map((key) =>
		key === EMPTY_KEY ? "" : plainKey(key),
	);
}

/** As JSON escapes it. */
export function byCode(character: string): string {
	return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The same for `attack.range`, `Attack Range` and `ATTACK_RANGE`, but not for `1-2` and `12`. */
export function folded(name: string): string {
	return name
		.normalize("NFKC")
		.toLowerCase()
		.replace(/(^-\d|\d[-._]\d)|[\s_.\\›>\p{Pd}\p{Cf}]/gu, "$1");
}
