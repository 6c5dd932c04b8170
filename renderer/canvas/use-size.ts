import { type RefCallback, useCallback, useState } from "react";
import type { Size } from "./geometry.ts";

/** Follows an element's content size, in CSS pixels. It is 0 × 0 until the element is laid out. */
export function useSize(): readonly [RefCallback<Element>, Size] {
	const [size, setSize] = useState<Size>({ width: 0, height: 0 });
	const measure = useCallback((element: Element | null) => {
		if (!element) return;
		const observer = new ResizeObserver(([entry]) => {
			if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
		});
		observer.observe(element);
		return () => observer.disconnect();
	}, []);
	return [measure, size];
}
