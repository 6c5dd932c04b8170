import type { Box, Point, Size } from "./geometry.ts";

/** How the world lies on a canvas: `pixel = world × scale + (x, y)`. */
export interface View extends Point {
	/** Pixels to a unit. */
	readonly scale: number;
}

export function toPixels(view: View, world: Point): Point {
	return { x: world.x * view.scale + view.x, y: world.y * view.scale + view.y };
}

export function toWorld(view: View, pixel: Point): Point {
	return { x: (pixel.x - view.x) / view.scale, y: (pixel.y - view.y) / view.scale };
}

/** Shows all of `world` in the middle of a canvas, with `margin` pixels to spare. */
export function fitView(world: Box, canvas: Size, margin: number): View {
	const fit = Math.min(
		Math.max(1, canvas.width - 2 * margin) / world.width,
		Math.max(1, canvas.height - 2 * margin) / world.height,
	);
	const scale = Number.isFinite(fit) ? fit : 1;
	return {
		scale,
		x: canvas.width / 2 - (world.x + world.width / 2) * scale,
		y: canvas.height / 2 - (world.y + world.height / 2) * scale,
	};
}

/** The same scale, with `world` in the middle of the canvas. */
export function centreView({ scale }: View, world: Point, canvas: Size): View {
	return { scale, x: canvas.width / 2 - world.x * scale, y: canvas.height / 2 - world.y * scale };
}

/** Changes the scale, keeping what is under `pixel` where it is. */
export function zoomView(view: View, pixel: Point, scale: number): View {
	const anchor = toWorld(view, pixel);
	return { scale, x: pixel.x - anchor.x * scale, y: pixel.y - anchor.y * scale };
}
