import { useSyncExternalStore } from "react";

/** The screen's pixels to one of the page's. */
export function useDensity(): number {
	return useSyncExternalStore(watchDensity, () => devicePixelRatio);
}

/** It changes with the page's zoom, and when the window moves to another screen. */
function watchDensity(onChange: () => void): () => void {
	const watching = new AbortController();
	const watch = () => {
		const changed = () => {
			onChange();
			watch();
		};
		const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
		query.addEventListener("change", changed, { once: true, signal: watching.signal });
	};
	watch();
	return () => watching.abort();
}
