import type { KeyboardEvent, PointerEvent } from "react";
import { followPointer } from "../canvas/follow-pointer.ts";
import { clamp } from "../canvas/snap.ts";
import { changeLayout, useLayout } from "../state/layout.ts";

const SPLIT = "column-chart";
/** In per cent of the tab. */
const HEIGHT = { minimum: 30, maximum: 80, usual: 50, stride: 5 };

export function usePanelHeight(): number {
	return clamp(useLayout(({ splits }) => splits[SPLIT]?.chart) ?? HEIGHT.usual, HEIGHT);
}

function setHeight(height: number): void {
	changeLayout({
		splits: { ...useLayout.getState().splits, [SPLIT]: { chart: clamp(height, HEIGHT) } },
	});
}

export function HeightGrip() {
	const height = usePanelHeight();

	function onPointerDown({ currentTarget, nativeEvent }: PointerEvent<HTMLElement>) {
		const pixels = currentTarget.parentElement?.offsetHeight ?? 1;
		followPointer(currentTarget, nativeEvent, {
			start: () => currentTarget.focus(),
			move: (delta) => setHeight(height * (1 - delta.y / pixels)),
			end: (outcome) => outcome === "cancelled" && setHeight(height),
		});
	}

	function onKeyDown({ key }: KeyboardEvent) {
		if (key === "ArrowUp") setHeight(height + HEIGHT.stride);
		if (key === "ArrowDown") setHeight(height - HEIGHT.stride);
	}

	return (
		<hr
			className="column-chart-grip"
			tabIndex={0}
			aria-label="Height of the chart"
			aria-valuenow={Math.round(height)}
			aria-valuemin={HEIGHT.minimum}
			aria-valuemax={HEIGHT.maximum}
			{...{ onPointerDown, onKeyDown }}
		/>
	);
}
