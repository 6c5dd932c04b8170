import { useRef } from "react";

/** Puts off a choice until its menu has closed and given focus back, so that a dialog can take it. */
export function useAfterClosing() {
	const chosen = useRef<() => unknown>(undefined);
	return {
		choose(run: () => unknown) {
			chosen.current = run;
		},
		onCloseAutoFocus() {
			if (chosen.current) queueMicrotask(chosen.current);
			chosen.current = undefined;
		},
	};
}
