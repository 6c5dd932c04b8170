import { useLayoutEffect, useMemo, useRef } from "react";
import type { Size } from "../canvas/geometry.ts";
import { useDensity } from "../canvas/use-density.ts";
import type { Dots } from "../compiler/derived/chart/views.ts";
import { resolveColour, useTheme } from "../theme/ink.ts";
import { colourTokens } from "./colours.ts";
import type { Layout } from "./layout.ts";
import { paintDots } from "./paint-dots.ts";

export function DotCanvas({ dots, layout, size }: { dots: Dots; layout: Layout; size: Size }) {
	const canvas = useRef<HTMLCanvasElement>(null);
	const [theme, density] = [useTheme(), useDensity()];
	const tokens = colourTokens(dots.legend).join(" ");
	const palette = useMemo(
		() => tokens.split(" ").map((token) => resolveColour(token, theme)),
		[tokens, theme],
	);
	useLayoutEffect(() => {
		const context = canvas.current?.getContext("2d");
		if (context) paintDots(context, layout, dots.colours, palette, density);
	}, [dots, layout, palette, density]);
	return (
		<canvas
			ref={canvas}
			width={Math.ceil(size.width * density)}
			height={Math.ceil(size.height * density)}
		/>
	);
}
