/** A key, pressed with Command on a Mac and with Control elsewhere. */
export interface Shortcut {
	readonly key: string;
	readonly shift?: boolean;
	/** A function key, pressed without either. Whatever has the focus may take it first. */
	readonly bare?: boolean;
}

const IS_MAC = navigator.userAgent.includes("Mac OS X");

export function isPressed(
	{ key, shift = false, bare = false }: Shortcut,
	event: KeyboardEvent,
): boolean {
	const hasModifier = IS_MAC ? event.metaKey : event.ctrlKey;
	return hasModifier !== bare && !event.altKey && event.shiftKey === shift && keyOf(event) === key;
}

export function shortcutInWords({ key, shift, bare }: Shortcut): string {
	if (bare) return `${shift ? (IS_MAC ? "⇧" : "Shift+") : ""}${key}`;
	return IS_MAC ? `${shift ? "⇧" : ""}⌘${key}` : `Ctrl+${shift ? "Shift+" : ""}${key}`;
}

/** As Electron's menus spell it. */
export function acceleratorOf({ key, shift, bare }: Shortcut): string {
	return `${bare ? "" : "CmdOrCtrl+"}${shift ? "Shift+" : ""}${key}`;
}

/** Where the key types no Latin letter, as on a Russian keyboard, its place decides. */
function keyOf({ key, code }: KeyboardEvent): string {
	if (/^[a-z]$/i.test(key)) return key.toUpperCase();
	return /^\p{L}$/u.test(key) || code.startsWith("Digit") ? code.replace(/^(Key|Digit)/, "") : key;
}
