import { useEffect, useState } from "react";

/** Wherever the keyboard is, since a hand on its way to the canvas has not given it the focus yet. */
export function useSpaceHeld(): boolean {
	const [isHeld, setHeld] = useState(false);
	useEffect(() => {
		const listening = new AbortController();
		const options = { signal: listening.signal, capture: true };
		window.addEventListener("keydown", ({ key }) => key === " " && setHeld(true), options);
		window.addEventListener("keyup", ({ key }) => key === " " && setHeld(false), options);
		// A key that is let go in another window is never heard of.
		window.addEventListener("blur", () => setHeld(false), { signal: listening.signal });
		return () => listening.abort();
	}, []);
	return isHeld;
}
