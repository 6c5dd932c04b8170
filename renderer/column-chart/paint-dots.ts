import type { Layout } from "./layout.ts";

/** Past this many, the canvas would take too long over circles, so pixels are set directly. */
const MOST_CIRCLES = 2000;
/** Of 255: how far each dot of a crowd covers what is under it. */
const CROWD_OPACITY = 110;

export function dotRadius(count: number): number {
	return count <= 100 ? 4 : count <= MOST_CIRCLES ? 2.5 : 1;
}

/** `palette` holds `rgb(…)` colours, and `density` is the screen's pixels to one of the page's. */
export function paintDots(
	context: CanvasRenderingContext2D,
	layout: Layout,
	colours: Uint8Array,
	palette: readonly string[],
	density: number,
): void {
	context.reset();
	const { xs, ys } = layout;
	if (xs.length > MOST_CIRCLES) {
		paintCrowd(context, layout, colours, palette, density);
		return;
	}
	context.scale(density, density);
	context.globalAlpha = 0.85;
	xs.forEach((x, dot) => {
		context.fillStyle = palette[colours[dot] ?? 0] ?? "";
		context.beginPath();
		context.arc(x, ys[dot] ?? 0, dotRadius(xs.length), 0, 2 * Math.PI);
		context.fill();
	});
}

function paintCrowd(
	context: CanvasRenderingContext2D,
	{ xs, ys }: Layout,
	colours: Uint8Array,
	palette: readonly string[],
	density: number,
): void {
	const { width, height } = context.canvas;
	const image = context.createImageData(width, height);
	const { data } = image;
	const channels = palette.map((colour) => (colour.match(/[\d.]+/g) ?? []).map(Number));
	const side = Math.max(2, Math.round(2 * density));
	for (let dot = 0; dot < xs.length; dot++) {
		const [red = 0, green = 0, blue = 0] = channels[colours[dot] ?? 0] ?? [];
		const left = Math.round((xs[dot] ?? 0) * density - side / 2);
		const top = Math.round((ys[dot] ?? 0) * density - side / 2);
		for (let row = top; row < top + side; row++) {
			const start = 4 * (row * width + left);
			for (let at = start; at < start + 4 * side; at += 4) {
				const under = data[at + 3] ?? 0;
				data[at] = red;
				data[at + 1] = green;
				data[at + 2] = blue;
				data[at + 3] = under + (CROWD_OPACITY * (255 - under)) / 255;
			}
		}
	}
	context.putImageData(image, 0, 0);
}
