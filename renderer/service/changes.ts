import { ROUTES } from "../../core/service/messages.ts";

/**
 * Calls `onChange` whenever the project's files may have changed on disk, one call at a time. A
 * browser allows six connections to a host, so a hidden page gives its own up, and catches up later.
 */
export function listenForChanges(onChange: () => Promise<void>): void {
	let listening: AbortController | undefined;

	function listenIfInView(): void {
		if (document.hidden) {
			listening?.abort();
			listening = undefined;
		} else if (!listening) {
			const mine = new AbortController();
			listening = mine;
			// If the host has gone, a save says so. It is tried again when the designer comes back.
			const forget = () => {
				if (listening === mine) listening = undefined;
			};
			hear(mine.signal, onChange).then(forget, forget);
		}
	}

	document.addEventListener("visibilitychange", listenIfInView);
	addEventListener("focus", listenIfInView);
	listenIfInView();
}

async function hear(signal: AbortSignal, onChange: () => Promise<void>): Promise<void> {
	const { ok, body } = await fetch(ROUTES.changes, { signal });
	if (!ok || !body) return;
	const events = body.getReader();
	while (!(await events.read()).done) await onChange();
}
