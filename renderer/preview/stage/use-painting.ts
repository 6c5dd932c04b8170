import { useLayoutEffect } from "react";
import type { Size } from "../../canvas/geometry.ts";
import { useDensity } from "../../canvas/use-density.ts";
import type { View } from "../../canvas/view.ts";
import { useInkColours } from "../../theme/ink.ts";
import type { Mark } from "../run/marks.ts";
import { paint } from "./paint.ts";

interface Picture {
	readonly marks: readonly Mark[];
	readonly ghost: readonly Mark[] | undefined;
	readonly size: Size;
	readonly view: View;
	readonly selected: string | undefined;
	readonly pointedOut: string | undefined;
}

/** Keeps a canvas painted, with one of its pixels to each of the screen's. */
export function usePainting(canvas: HTMLCanvasElement | null, picture: Picture): void {
	const { marks, ghost, size, view, selected, pointedOut } = picture;
	const colours = useInkColours();
	const density = useDensity();

	useLayoutEffect(() => {
		const context = canvas?.getContext("2d");
		if (!canvas || !context) return;
		const width = Math.round(size.width * density);
		const height = Math.round(size.height * density);
		if (canvas.width !== width || canvas.height !== height)
			Object.assign(canvas, { width, height });
		context.reset();
		context.scale(density, density);
		const { fontFamily } = getComputedStyle(canvas);
		paint({ context, view, colours, fontFamily, selected, pointedOut }, marks, ghost);
	}, [canvas, marks, ghost, size, view, selected, pointedOut, colours, density]);
}
