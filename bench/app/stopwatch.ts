// Times are taken inside the page, so that talking to the browser is no part of them.
import type { Page } from "@playwright/test";

/** A frame of the preview that has reached the screen. */
export interface Showing {
	readonly tick: number;
	readonly hash: string;
	/** In Unix milliseconds. */
	readonly at: number;
	/** Since the pointer was last pressed, or moved while pressed. */
	readonly afterPointerMs: number;
}

declare global {
	/** The latest few. */
	var showings: Showing[];
	var firstMoving: Showing | undefined;
}

/** Runs in the page, before the app does. */
export function keepTimes(): void {
	globalThis.showings = [];
	let pointerAt = 0;
	const notePointer = ({ buttons, timeStamp }: PointerEvent) => {
		if (buttons === 0) return;
		pointerAt = timeStamp;
		globalThis.showings = [];
	};
	addEventListener("pointerdown", notePointer, true);
	addEventListener("pointermove", notePointer, true);

	const noteShowing = (tick: number, hash: string) => {
		const now = performance.now();
		const showing = {
			tick,
			hash,
			at: performance.timeOrigin + now,
			afterPointerMs: now - pointerAt,
		};
		globalThis.showings = [...showings.slice(-9), showing];
		if (tick > 0) globalThis.firstMoving ??= showing;
	};
	new MutationObserver(([change]) => {
		if (!(change?.target instanceof HTMLElement)) return;
		const { tick, hash = "" } = change.target.dataset;
		// A task that is queued in an animation frame runs once that frame has been painted.
		requestAnimationFrame(() => setTimeout(() => noteShowing(Number(tick), hash)));
	}).observe(document, { subtree: true, attributeFilter: ["data-hash"] });
}

/** The first since the pointer last acted; with a hash, the first of that state. */
export async function nextShowing(page: Page, hash?: string): Promise<Showing> {
	const find = (wanted?: string) => showings.find((each) => each.hash === (wanted ?? each.hash));
	const found = await page.waitForFunction(find, hash, { polling: 20 });
	const showing = await found.jsonValue();
	if (!showing) throw new Error("The preview showed nothing.");
	return showing;
}
