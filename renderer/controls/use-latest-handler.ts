import { useCallback, useLayoutEffect, useRef } from "react";

/** One function for all time, which calls the latest `handler`. So a new closure is no reason to redraw. */
export function useLatestHandler<Args extends unknown[]>(
	handler: ((...args: Args) => void) | undefined,
): (...args: Args) => void {
	const latest = useRef(handler);
	useLayoutEffect(() => {
		latest.current = handler;
	});
	return useCallback((...args) => latest.current?.(...args), []);
}
